// A recorded call as plain numbers, which the background thread finds by their address. A message for each call would
// cost both threads time, though most calls never need the second. Only the holder of UCC may play a tape.

import { memcpy } from '../../os/libc.ts';
import * as ucc from '../../raw/ucc.ts';
import { ELEMENTS, startOf } from '../elements.ts';
import type { Pending } from '../polling.ts';
import { UccError } from '../ucc/status.ts';
import { STEPS, take, type Operand, type Step, type StepName } from './steps.ts';

/** The places in its header. `next` is the address of the next tape, and `halt` is UCC's status or 1 after a failure. */
export const HEADER = { next: 0, queue: 1, steps: 2, length: 3, position: 4, halt: 5, size: 6 };
const NAMES = Object.keys(STEPS) as StepName[];
/** An operand is its kind, its value or address, and its count. The kind of memory is its index in `ELEMENTS`. */
const NUMBER = -1;
const HANDLE = -2;
const WORD = Float64Array.BYTES_PER_ELEMENT;

function encode(queue: number, steps: readonly Step[]): Float64Array {
  const numbers = [0, queue, steps.length, 0, 0, 0];
  for (const [name, operands] of steps) {
    numbers.push(NAMES.indexOf(name), operands.length);
    for (const each of operands) {
      if (typeof each === 'object')
        numbers.push(ELEMENTS.indexOf(each.element), Number(startOf(each)), each.count);
      else numbers.push(typeof each === 'number' ? NUMBER : HANDLE, Number(each), 0);
    }
  }
  numbers[HEADER.length] = numbers.length;
  return new Float64Array(numbers);
}

function operandOf(kind: number, value: number, count: number): Operand {
  if (kind < 0) return kind === NUMBER ? value : BigInt(value);
  const element = ELEMENTS[kind]!;
  const [start, bytes] = [BigInt(value), count * element.Array.BYTES_PER_ELEMENT];
  const data = { pointer: start, length: bytes, type: element.name };
  return { data, view: undefined, start, element, count, bytes, memoryType: ucc.UCC_MEMORY_TYPE_HOST };
}

export function numbersAt(address: number, length: number): Float64Array {
  const numbers = new Float64Array(length);
  memcpy(numbers, address, numbers.byteLength);
  return numbers;
}

function decode(numbers: Float64Array): Step[] {
  const steps: Step[] = [];
  let at = HEADER.size;
  const next = (): number => numbers[at++]!;
  while (at < numbers.length)
    steps.push([NAMES[next()]!, Array.from({ length: next() }, () => operandOf(next(), next(), next()))]);
  return steps;
}

export class Tape implements Pending {
  readonly numbers: Float64Array;
  readonly #steps: readonly Step[];

  private constructor(numbers: Float64Array, steps: readonly Step[]) {
    this.numbers = numbers;
    this.#steps = steps;
  }

  /** It keeps their memory alive. */
  static of(queue: number, steps: readonly Step[]): Tape {
    return new Tape(encode(queue, steps), steps);
  }

  /** A copy of the other thread's. */
  static at(address: number): Tape {
    const numbers = numbersAt(address, numbersAt(address, HEADER.size)[HEADER.length]!);
    return new Tape(numbers, decode(numbers));
  }

  get isFinished(): boolean {
    return this.numbers[HEADER.position] === this.#steps.length;
  }

  get bytes(): number {
    const step = this.#steps[this.numbers[HEADER.position]!];
    return step?.[0] === 'wait' ? (step[1][2] as number) : 0;
  }

  /** Says whether it has taken one more step. Throws what that does, or what it did in the other thread. */
  poll(): boolean {
    const { numbers } = this;
    if (numbers[HEADER.halt]! < 0) throw new UccError(numbers[HEADER.halt]!, 'the collective');
    try {
      if (!take(...this.#steps[numbers[HEADER.position]!]!)) return false;
    } catch (error) {
      numbers[HEADER.halt] = error instanceof UccError ? error.status : 1;
      throw error;
    }
    numbers[HEADER.halt] = 0;
    numbers[HEADER.position]!++;
    return true;
  }

  /** For a copy: tells the original how far it has come. */
  writeBack(address: number): void {
    memcpy(address + HEADER.position * WORD, this.numbers.subarray(HEADER.position), 2 * WORD);
  }
}
