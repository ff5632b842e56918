// The background thread: it plays the lent tapes whenever their caller is late for a poll. UCC calls back into
// JavaScript only while a team is made, which is never lent.

import { threadHasLoaded } from '../../os/threads.ts';
import { loaded } from '../../raw/ucc.ts';
import { Poller, startSlice, type Pending } from '../polling.ts';
import { tryLock, unlock, WORD, type Shared } from './shared.ts';
import { allocated } from './steps.ts';
import { HEADER, numbersAt, Tape } from './tape.ts';

/** How late that is. */
const GRACE_MS = 2;

loaded();
const { words, first, port } = threadHasLoaded() as Shared;
let beat = -1;

const isWanted = (): boolean => Atomics.load(words, WORD.beat) !== beat;

/** Each queue's unfinished tapes: the last first, and none that waits behind a failure. */
function findQueues(): number[][] {
  const queues = new Map<number, number[]>();
  const halted = new Set<number>();
  for (let address = first[0]!, header; address !== 0; address = header[HEADER.next]!) {
    header = numbersAt(address, HEADER.size);
    const queue = header[HEADER.queue]!;
    if (header[HEADER.halt] !== 0) halted.add(queue);
    if (halted.has(queue) || header[HEADER.position] === header[HEADER.steps]) continue;
    (queues.get(queue) ?? queues.set(queue, []).get(queue)!).push(address);
  }
  return Array.from(queues.values(), (addresses) => addresses.reverse());
}

/** All the queues as one piece of work, which is done whenever one has taken a step. */
class Player implements Pending {
  readonly #queues = findQueues().map((addresses) => ({ addresses, tape: Tape.at(addresses.at(-1)!) }));

  get bytes(): number {
    return this.#queues.reduce((most, { tape }) => Math.max(most, tape.bytes), 0);
  }

  get isIdle(): boolean {
    return this.#queues.every(({ addresses }) => addresses.length === 0);
  }

  poll(): boolean {
    let hasMoved = isWanted();
    for (const queue of this.#queues) {
      const { addresses, tape } = queue;
      const address = addresses.at(-1);
      if (address === undefined || isWanted()) continue;
      try {
        if (!tape.poll()) continue;
      } catch {
        // The caller tells of it.
        addresses.length = 0;
      }
      hasMoved = true;
      for (const entry of allocated) port.postMessage(entry, [entry[1]]);
      allocated.clear();
      tape.writeBack(address);
      if (tape.isFinished && addresses.pop() && addresses.length > 0) queue.tape = Tape.at(addresses.at(-1)!);
    }
    return hasMoved;
  }
}

const poller = new Poller();
/** It holds until the caller's next beat. */
let player: Player | undefined;

/** Gives how long to sleep. */
function play(): number {
  if (!tryLock(words)) return GRACE_MS;
  try {
    while (!isWanted()) {
      if ((player ??= new Player()).isIdle) return Infinity;
      startSlice();
      const rest = poller.poll(player) ? 0 : poller.rest();
      if (rest > 0) return rest;
    }
    return 0;
  } finally {
    unlock(words);
  }
}

for (;;) {
  const loans = Atomics.load(words, WORD.loans);
  if (!isWanted()) {
    Atomics.wait(words, WORD.loans, loans, play());
    continue;
  }
  player = undefined;
  beat = Atomics.load(words, WORD.beat);
  const rest = Atomics.load(words, WORD.rest);
  // A caller that is busy with UCC lends many tapes, and must not wake this thread for each.
  if (rest === 0) Atomics.wait(words, WORD.rest, 0, GRACE_MS);
  else Atomics.wait(words, WORD.loans, loans, GRACE_MS + rest);
}
