import { stepOffCore } from '../../os/affinity.ts';
import { sched_yield } from '../../os/libc.ts';
import { clock } from './turn.ts';

/** Longer than a sleeping peer takes to wake and answer, or two ends never get back to polling. */
export const SPIN_MS = 0.1;
/** An answer within this time is a quick one. */
const QUICK_MS = 0.5;
/**
 * Each quick answer lets a later wait poll for `SPIN_MS` more, up to this many. That rides out the time slice that a
 * peer loses to V8's compiler or to another program, where a sleep would end with both ends on one core.
 */
const MAX_SAVED = 80;
/** A yield that takes longer has let another thread run. */
const SWITCH_MS = 0.003;
const MAX_SKIPS = 511;
/** A clock reading costs as much as a poll. */
const POLLS_PER_READING = 8;

const moreSkips = (skips: number): number => Math.min(skips * 4 + 1, MAX_SKIPS);

/** Offers the core. Gives how long other processes had it: our own threads are mostly V8's compilers. */
function yieldToOthers(): number {
  const [before, start] = [process.cpuUsage(), clock.now()];
  sched_yield();
  const away = clock.now() - start;
  const { user, system } = process.cpuUsage(before);
  return away - (user + system) / 1000;
}

/** Learns whether a worker's waits should begin by polling. After each spin in vain, more go without: 1, 5, 21 and so on. */
export class SpinPolicy {
  #skips = 0;
  #skipsLeft = 0;
  /** A call may spin in vain only because the program has yet to send its request, so calls have counts of their own. */
  #callSkips = 0;
  #callSkipsLeft = 0;
  #saved = 0;
  /** Until a move to another core has proved itself. */
  #hasMoved = false;
  /** While the peer has our core, and there is no other. A yield is then the quickest way to an answer. */
  #takesTurns = false;

  /** Polls inside a call, for a moment. Says whether `poll` found anything. */
  spinUntil(poll: () => boolean): boolean {
    if (this.#callSkipsLeft > 0 && this.#callSkipsLeft-- > 0) return false;
    for (let end = 0, now = 0; now <= end; now = clock.now(), end ||= now + SPIN_MS) {
      if (this.#takesTurns) sched_yield();
      for (let polls = 0; polls < POLLS_PER_READING; polls++) {
        if (!poll()) continue;
        this.#callSkips >>= 1;
        this.noteAnswer(0);
        return true;
      }
    }
    this.#callSkipsLeft = this.#callSkips = moreSkips(this.#callSkips);
    return false;
  }

  /** Polling has ended a wait, after that long. */
  noteAnswer(waited: number): void {
    if (waited > QUICK_MS) this.#saved -= Math.min(Math.ceil(waited / SPIN_MS), this.#saved);
    else if (this.#saved < MAX_SAVED) this.#saved++;
    else this.#hasMoved = false;
    if (waited <= QUICK_MS) this.#skips >>= 1;
  }

  /** Whether a wait should poll on. If not, the next ones do not either, until `noteSleep` says so. */
  goesOn(waited: number, poll: () => boolean): boolean {
    if (waited < SPIN_MS && this.#takesTurns) sched_yield();
    if (waited < SPIN_MS) return true;
    const away = yieldToOthers();
    // A program that keeps the core for longer is no peer that answers.
    const isShared = away > SWITCH_MS && away < QUICK_MS;
    if (!isShared && waited < this.#saved * SPIN_MS) return true;
    // If the answer is there now, that was the peer. The kernel keeps two threads that wake each other on one core.
    const wasPeer = isShared && !this.#hasMoved && poll();
    this.#hasMoved = wasPeer && stepOffCore();
    this.#takesTurns = wasPeer && !this.#hasMoved;
    this.#saved = 0;
    if (wasPeer) this.#callSkipsLeft = 0;
    else this.#skipsLeft = 1 + (this.#skips = moreSkips(this.#skips));
    return wasPeer;
  }

  /** Says whether the next wait should poll. */
  noteSleep(): boolean {
    return this.#skipsLeft === 0 || --this.#skipsLeft === 0;
  }
}
