// All that a collective does, as steps that either thread can take. Their operands are numbers, handles and memory.

import * as ucc from '../../raw/ucc.ts';
import { arrayOf, ownElements, startOf, type Elements } from '../elements.ts';
import { divide, reorder } from '../floats.ts';
import { check, isComplete } from '../ucc/status.ts';
import { convert, copy, read, update } from './memory.ts';

/** The ranks have made different calls. */
export class Disagreement extends Error {}

/** What `makeRoom` has allocated in this thread, by the address of its table. */
export const allocated = new Map<bigint, ArrayBuffer>();

export function checkRoom(capacity: number, count: number): void {
  if (count > capacity) throw new RangeError(`into has ${capacity} elements, and ${count} are coming`);
}

/** Completes a `Room`'s table and its fields of UCC's arguments. It allocates if there is no `capacity`. */
function makeRoom(table: Elements, fields: Elements, capacity: number, elementBytes: number): void {
  const words = read(table) as BigUint64Array;
  const parts = words.length / 2;
  let bytes = 0n;
  for (let part = 0; part < parts; part++) bytes = (words[parts + part] = bytes) + words[part]!;
  copy(ownElements(words), table);
  const values = read(fields) as BigUint64Array;
  if (capacity >= 0) checkRoom(capacity, Number(bytes) / elementBytes);
  else {
    const memory = new ArrayBuffer(Number(bytes));
    allocated.set(startOf(table), memory);
    values[0] = ucc.addressOf(new Uint8Array(memory));
  }
  if (values.length > 1) values[1] = bytes;
  copy(ownElements(values), fields);
}

const handleIn = (cell: Elements) => read(cell)[0] as ucc.ucc_coll_req_h;
/** `ucc_collective_test` would make a view. */
const statusOf = (request: ucc.ucc_coll_req_h): ucc.ucc_status_t => ucc.ucc_coll_req_t.read(request).status;

/** One that gives false is not done yet. One that throws anything but a `UccError` can be taken again. */
export const STEPS = {
  init: (cell: Elements, record: Elements, team: ucc.ucc_team_h): void =>
    check(ucc.ucc_collective_init(record.start, cell.start, team), 'ucc_collective_init'),
  post: (cell: Elements): void => check(ucc.ucc_collective_post(handleIn(cell)), 'ucc_collective_post'),
  /** The tape reads `_bytes`, and keeps `_record` alive. */
  wait: (cell: Elements, context: ucc.ucc_context_h, _bytes: number, _record: Elements): boolean =>
    isComplete(context, handleIn(cell), statusOf),
  free: (cell: Elements): void => void ucc.ucc_collective_finalize(handleIn(cell)),
  store: (to: Elements, value: number): void => update(to, (piece) => (arrayOf(piece)[0] = value)),
  expect(actual: Elements, value: number): void {
    if (read(actual)[0] !== value) throw new Disagreement('the ranks have made different calls');
  },
  copy,
  convert,
  divide: (sums: Elements, count: number): void => update(sums, (piece) => divide(piece, count)),
  reorder: (floats: Elements, nanSign: number): void => update(floats, (piece) => reorder(piece, nanSign)),
  makeRoom,
};

export type StepName = keyof typeof STEPS;
export type Operand = number | bigint | Elements;
export type Step = readonly [name: StepName, operands: readonly Operand[]];

export function take(name: StepName, operands: readonly Operand[]): boolean {
  return (STEPS[name] as (...operands: readonly Operand[]) => unknown)(...operands) !== false;
}
