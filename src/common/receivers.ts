// koffi has few callback slots, and a reused one calls the wrong function. So each kind of callback is
// registered once per thread and finds its receiver by the argument that UCX hands back.
// Receivers run inside UCX: they note what happened and return, and never run a user's code.

import { ahead } from '../ffi/ahead.ts';

let lastArgument = 0n;

export class Receivers<Receiver, Callback> {
  readonly byArgument = new Map<bigint | null, Receiver>();
  readonly #callback: () => Callback;

  constructor(register: () => Callback) {
    this.#callback = ahead(register);
  }

  add(receiver: Receiver): { cb: Callback; arg: bigint } {
    this.byArgument.set(++lastArgument, receiver);
    return { cb: this.#callback(), arg: lastArgument };
  }

  remove(argument: bigint): void {
    this.byArgument.delete(argument);
  }
}
