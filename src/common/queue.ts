/** First in, first out, in constant time: `Array.shift` copies once an array is large. */
export class Queue<T> {
  #slots = Array.from<T | undefined>({ length: 4 });
  #head = 0;
  size = 0;

  push(item: T): void {
    if (this.size === this.#slots.length) this.#resize(this.size * 2);
    this.#slots[(this.#head + this.size++) & (this.#slots.length - 1)] = item;
  }

  peek(): T | undefined {
    return this.#slots[this.#head];
  }

  shift(): T | undefined {
    if (this.size === 0) return undefined;
    const item = this.#slots[this.#head];
    this.#slots[this.#head] = undefined;
    this.#head = (this.#head + 1) & (this.#slots.length - 1);
    if (--this.size === 0 && this.#slots.length > 1024) this.#resize(4);
    return item;
  }

  /** Removes and yields each item, including those pushed meanwhile. */
  *drain(): Generator<T, void> {
    while (this.size > 0) yield this.shift() as T;
  }

  #resize(capacity: number): void {
    const slots = this.#slots;
    this.#slots = Array.from({ length: capacity }, (_, index) =>
      index < this.size ? slots[(this.#head + index) & (slots.length - 1)] : undefined,
    );
    this.#head = 0;
  }
}
