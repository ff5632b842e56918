import { wrongType } from '../common/arguments.ts';
import { asView, toView } from '../common/bytes.ts';
import { checkForeign, isForeign } from '../common/foreign.ts';
import * as raw from '../raw/index.ts';

/** A checked run of local memory. It is never empty. */
export interface Piece {
  readonly source: ArrayBufferView | bigint;
  readonly length: number;
  /** Memory that the processor may be unable to read. */
  readonly onDevice?: boolean;
}

export const pieceOf = (view: ArrayBufferView): Piece => ({ source: view, length: view.byteLength });

export const startOf = ({ source }: Piece): bigint =>
  typeof source === 'bigint' ? source : raw.addressOf(source);

export const lengthOf = (pieces: readonly Piece[]): number =>
  pieces.reduce((sum, { length }) => sum + length, 0);

function allPieces(name: string, data: unknown, memoryTypes: number): Piece[] {
  const view = asView(name, data);
  if (view !== undefined) return [pieceOf(view)];
  if (Array.isArray(data))
    return Array.from(data, (entry, index) => pieceOf(toView(`${name}[${index}]`, entry)));
  if (!isForeign(data)) {
    throw wrongType(name, 'a Buffer, typed array or ArrayBuffer, a list of them, or {pointer, length}', data);
  }
  const { pointer, length, memoryType } = checkForeign(name, data, memoryTypes, name === 'into');
  return [{ source: pointer, length, onDevice: memoryType !== raw.UCS_MEMORY_TYPE_HOST }];
}

export function toPieces(name: string, data: unknown, memoryTypes: number): Piece[] {
  return allPieces(name, data, memoryTypes).filter(({ length }) => length > 0);
}

/** For pieces that waited their turn: not every way to detach a buffer respects a pin. */
export function checkStillAttached(pieces: readonly Piece[]): void {
  for (const { source } of pieces) if (typeof source !== 'bigint') toView('The buffer', source);
}

/** The pieces as UCT's array of `uct_iov_t`. `handles` are their registrations, where they need any. */
export function describeList(
  pieces: readonly Piece[],
  handles: readonly (raw.uct_mem_h | null)[] = [],
): Buffer {
  return Buffer.concat(
    pieces.map(({ source, length }, index) =>
      raw.uct_iov_t.create({ buffer: source, length, memh: handles[index] ?? null, count: 1 }),
    ),
  );
}
