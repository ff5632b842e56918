// How a record travels when it is passed by value: which of its bytes go in floating-point registers.

import type { Run } from '../../src/ffi/by-value.ts';
import { scalarSizes } from '../../src/ffi/layout.ts';
import { resolve, type CType, type Declarations, type Layout } from '../model.ts';

const REGISTER = 8;
/** A larger record goes in memory, unless it has only floats of one type, which arm64 treats apart. */
const IN_REGISTERS = 16;

interface Leaf {
  offset: number;
  size: number;
  /** `unknown` is for what the model has only the size of. */
  kind: 'integer' | 'float' | 'double' | 'unknown';
}

function leavesOfLayout(layout: Layout, at: number, declarations: Declarations): Leaf[] {
  const leaves = layout.fields.flatMap(({ offset, type, bits }): Leaf[] => {
    if (!bits) return leavesOf(type, at + offset, declarations);
    const length = Math.ceil((bits[0] + bits[1]) / 8);
    return Array.from({ length }, (_, byte) => ({ offset: at + offset + byte, size: 1, kind: 'integer' }));
  });
  return layout.hasNamelessBits ? [...leaves, { offset: at, size: 1, kind: 'unknown' }] : leaves;
}

function sizeOf(written: CType, declarations: Declarations): number {
  const type = resolve(written, declarations);
  if (typeof type === 'string')
    return type === 'void' || type === 'size' || type === 'ssize' ? 8 : scalarSizes[type];
  if ('array' in type) return type.length * sizeOf(type.array, declarations);
  if ('bytes' in type) return type.bytes;
  return layoutIn(type, declarations)?.size ?? scalarSizes.pointer;
}

function layoutIn(type: Exclude<CType, string>, declarations: Declarations): Layout | undefined {
  const named = 'named' in type ? declarations.get(type.named) : undefined;
  if ('record' in type) return type.record;
  return named?.kind === 'record' ? named : undefined;
}

function leavesOf(written: CType, offset: number, declarations: Declarations): Leaf[] {
  const type = resolve(written, declarations);
  const size = sizeOf(type, declarations);
  if (typeof type === 'string')
    return [{ offset, size, kind: type === 'float' || type === 'double' ? type : 'integer' }];
  if ('bytes' in type || size === 0) return [{ offset, size: 1, kind: 'unknown' }];
  if ('array' in type) {
    // So many elements already make a record that goes in memory.
    const length = Math.min(type.length, 2 * IN_REGISTERS);
    return Array.from({ length }, (_, index) =>
      leavesOf(type.array, offset + (index * size) / type.length, declarations),
    ).flat();
  }
  const layout = layoutIn(type, declarations);
  return layout ? leavesOfLayout(layout, offset, declarations) : [{ offset, size, kind: 'integer' }];
}

/** The runs that stand for a record, or why koffi cannot be told how it is passed. */
export function runsOf(record: Layout, declarations: Declarations): Run[] | string {
  const { size, align } = record;
  if (size === 0) return 'an empty record';
  if (align > REGISTER) return 'a record that is aligned to more than 8 bytes';
  if (size % align !== 0) return 'a record whose size is no multiple of its alignment';
  const leaves = leavesOfLayout(record, 0, declarations);
  const isPacked = leaves.some((leaf) => leaf.offset % leaf.size !== 0 || leaf.size > align);
  if (isPacked && size <= IN_REGISTERS) return 'a small packed record';
  for (const kind of ['float', 'double'] as const) {
    const isFull = new Set(leaves.map(({ offset }) => offset)).size * scalarSizes[kind] === size;
    if (isFull && !isPacked && leaves.every((leaf) => leaf.kind === kind))
      return [[kind, size / scalarSizes[kind]]];
  }
  if (size > IN_REGISTERS) return [['uint8', size]];
  if (leaves.some(({ kind }) => kind === 'unknown'))
    return 'a small record with a member that has no JavaScript form';
  const runs: Run[] = [];
  for (let start = 0; start < size; start += REGISTER) {
    const kinds = leaves
      .filter(({ offset }) => offset >= start && offset < start + REGISTER)
      .map(({ kind }) => kind);
    if (kinds.length === 0) return 'a small record that is half padding';
    const element = kinds.includes('integer') ? 'uint8' : kinds.includes('double') ? 'double' : 'float';
    runs.push([element, Math.min(REGISTER, size - start) / scalarSizes[element]]);
  }
  return runs;
}
