/** Puts off freeing something native until its owner and every operation that uses it have let go. */
export class Lease {
  #holders = 1;
  readonly #free: () => void;

  constructor(free: () => void) {
    this.#free = free;
  }

  get isFreed(): boolean {
    return this.#holders === 0;
  }

  acquire(): void {
    this.#holders++;
  }

  release(): void {
    if (--this.#holders === 0) this.#free();
  }
}
