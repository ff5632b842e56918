/** An item's place in a chain. */
export interface Place<T> {
  readonly item: T;
  previous: Place<T> | undefined;
  next: Place<T> | undefined;
}

/** A line that an item can leave from any place in constant time, as an aborted wait must. */
export class Chain<T> {
  first: Place<T> | undefined;
  #last: Place<T> | undefined;

  push(item: T): Place<T> {
    const place: Place<T> = { item, previous: this.#last, next: undefined };
    if (this.#last === undefined) this.first = place;
    else this.#last.next = place;
    return (this.#last = place);
  }

  /** The place must still be in the chain. */
  remove({ previous, next }: Place<T>): void {
    if (previous === undefined) this.first = next;
    else previous.next = next;
    if (next === undefined) this.#last = previous;
    else next.previous = previous;
  }

  *[Symbol.iterator](): Generator<T, void> {
    for (let place = this.first; place !== undefined; place = place.next) yield place.item;
  }
}
