// Lends large calls to a background thread, which plays them only while this thread does not poll. So a call that is
// awaited never changes threads, and one that the program has left behind goes on. In a worker thread, the first one
// blocks until that thread has started.

import type { MessagePort } from 'node:worker_threads';
import { Chain, type Place } from '../../common/chain.ts';
import { startThread } from '../../os/threads.ts';
import { addressOf } from '../../raw/ucc.ts';
import { memoryBarrier } from '../../ucp/send-queue.ts';
import { tryLock, unlock, WORD, type Shared } from './shared.ts';
import { allocated, type Step } from './steps.ts';
import { HEADER, Tape } from './tape.ts';

const LARGE_BYTES = 1024 * 1024;
/** How long a poll waits for the other thread's step, before the event loop has a turn. */
const PATIENCE_MS = 0.5;

const words = new Int32Array(new SharedArrayBuffer(16));
const first = new Float64Array(new SharedArrayBuffer(8));
const loans = new Chain<Loan>();
/** Once the thread has been asked for. */
let port: MessagePort | undefined;
let holds = 0;
let isLocked = false;

const threads = () => process.getBuiltinModule('node:worker_threads');

function start(): void {
  const { port1, port2 } = new (threads().MessageChannel)();
  port = port1;
  const shared: Shared = { words, first, port: port2 };
  startThread('collectives', shared, [port2], 'Collectives will pause while JavaScript is busy');
}

/** A call of unknown size is no reason to start the thread. */
export const isWorthLending = (bytes: number, isOpenEnded: boolean): boolean =>
  bytes >= LARGE_BYTES || (isOpenEnded && port !== undefined);

/** Unless one has turned out to be large. */
export function noteSize(bytes: number): void {
  if (bytes >= LARGE_BYTES && !port) start();
}

export const hasLoans = (): boolean => loans.first !== undefined;

function lock(patience: number): boolean {
  do {
    Atomics.add(words, WORD.beat, 1);
    isLocked = tryLock(words);
  } while (!isLocked && Atomics.wait(words, WORD.lock, 1, patience) !== 'timed-out');
  return isLocked;
}

/** Every use of UCC comes between this and `releaseUcc`. It takes no lock while nothing is lent. */
export function tryToHoldUcc(patience = PATIENCE_MS): boolean {
  if (!isLocked && hasLoans() && !lock(patience)) return false;
  holds++;
  return true;
}

export function releaseUcc(): void {
  if (--holds > 0 || !isLocked) return;
  isLocked = false;
  Atomics.add(words, WORD.beat, 1);
  unlock(words);
}

/** Blocks until the other thread has finished its step. */
export function withUccHeld<T>(work: () => T): T {
  tryToHoldUcc(Infinity);
  try {
    return work();
  } finally {
    releaseUcc();
  }
}

export function expectPollIn(milliseconds: number): void {
  words[WORD.rest] = milliseconds;
}

/** What a step of either thread has allocated for that table. */
export function takeAllocated(table: bigint): ArrayBuffer {
  while (!allocated.has(table))
    allocated.set(...(threads().receiveMessageOnPort(port!)!.message as [bigint, ArrayBuffer]));
  const memory = allocated.get(table)!;
  allocated.delete(table);
  return memory;
}

/** A call's place in the list of tapes. Those of one `queue` are played in order. */
export class Loan {
  readonly tape: Tape;
  readonly #place: Place<Loan>;

  /** It need not hold UCC, so a call never waits for an earlier one's step. */
  constructor(queue: number, steps: readonly Step[]) {
    if (!port) start();
    if (holds > 0 && !isLocked) lock(Infinity);
    this.tape = Tape.of(queue, steps);
    this.#place = loans.push(this);
    const address = Number(addressOf(this.tape.numbers));
    memoryBarrier();
    this.#link(address);
    expectPollIn(0);
    Atomics.add(words, WORD.beat, 1);
    Atomics.add(words, WORD.loans, 1);
    Atomics.notify(words, WORD.loans);
  }

  /** While UCC is held. */
  end(): void {
    this.#link(this.tape.numbers[HEADER.next]!);
    loans.remove(this.#place);
  }

  #link(address: number): void {
    (this.#place.previous?.item.tape.numbers ?? first)[HEADER.next] = address;
  }
}
