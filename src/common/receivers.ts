// koffi has few callback slots, and a reused one calls the wrong function. So each kind of callback is
// registered once per thread and finds its receiver by the argument that UCX hands back.
// Receivers run inside UCX: they note what happened and return, and never run a user's code.

let lastArgument = 0n;

export class Receivers<Receiver, Callback> {
  readonly byArgument = new Map<bigint | null, Receiver>();
  readonly #register: () => Callback;
  #callback: Callback | undefined;

  constructor(register: () => Callback) {
    this.#register = register;
  }

  add(receiver: Receiver): { cb: Callback; arg: bigint } {
    this.byArgument.set(++lastArgument, receiver);
    return { cb: (this.#callback ??= this.#register()), arg: lastArgument };
  }

  remove(argument: bigint): void {
    this.byArgument.delete(argument);
  }
}
