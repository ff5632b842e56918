import { UcxError } from '../../api/index.ts';
import { checkInteger, checkUint64, wrongType } from '../../common/arguments.ts';
import type { Entry, Table } from './table.ts';

/** A piece of one registered region. Its address says which, on the host or on a GPU. */
export interface Block {
  address: bigint | number;
  length: number;
}

/** A prepared list, or blocks that are checked at each use. */
export type Blocks = BlockList | readonly Block[];

/** A block that has been found in a region. @internal */
export interface Piece<T> {
  readonly entry: Entry<T>;
  readonly offset: number;
  readonly length: number;
}

/** Blocks that have been checked once, for many transfers. Made by `agent.prepare()` and `peer.prepare()`. */
export class BlockList {
  /** How many blocks it has. */
  readonly length: number;
  readonly #table: object;
  readonly #pieces: readonly Piece<unknown>[];

  /** @internal */
  constructor(table: object, pieces: readonly Piece<unknown>[]) {
    this.length = pieces.length;
    this.#table = table;
    this.#pieces = pieces;
  }

  /** The blocks with these indices, in that order. Throws a `RangeError` for an index that it does not have. */
  select(indices: Iterable<number>): BlockList {
    if (typeof indices?.[Symbol.iterator] !== 'function') throw wrongType('indices', 'a list', indices);
    const pick = (index: number) => this.#pieces[checkInteger('An index', index, 0, this.length - 1)]!;
    return new BlockList(this.#table, Array.from(indices, pick));
  }

  /** Throws unless all lie in open regions of the table. @internal */
  static locate<T>(operation: string, table: Table<T>, blocks: Blocks): readonly Piece<T>[] {
    if (Array.isArray(blocks)) return Array.from(blocks, (block: Block, index) => find(table, block, index));
    if (!(blocks instanceof BlockList)) throw wrongType('blocks', 'an array or a prepared list', blocks);
    if (blocks.#table !== table)
      throw new TypeError(`These blocks must be those of ${table.owner}; another has prepared the list`);
    const pieces = blocks.#pieces as readonly Piece<T>[];
    for (const { memory } of new Set(pieces.map(({ entry }) => entry))) {
      if (table.isOpen(memory)) continue;
      throw new UcxError(
        'ERR_UCX_CLOSED',
        operation,
        `a prepared block is in a closed region of ${table.owner}`,
      );
    }
    return pieces;
  }
}

function find<T>(table: Table<T>, block: Block, index: number): Piece<T> {
  const address = checkUint64("A block's address", block?.address);
  const length = checkInteger("A block's length", block.length);
  const entry = table.find(Number(address), length);
  if (entry !== undefined) return { entry, offset: Number(address) - Number(entry.info.address), length };
  throw new RangeError(
    `Block ${index}, of ${length} bytes at 0x${address.toString(16)}, is not inside one region of ${table.owner}`,
  );
}

/** Pairs the two sides of a transfer, and joins blocks that follow each other on both. @internal */
export function pair<L, R>(local: readonly Piece<L>[], remote: readonly Piece<R>[]): [Piece<L>, Piece<R>][] {
  if (local.length !== remote.length)
    throw new RangeError(`There are ${local.length} local blocks for ${remote.length} remote ones`);
  const pairs: [Piece<L>, Piece<R>][] = [];
  local.forEach((ours, index) => {
    const [theirs, last] = [remote[index]!, pairs.at(-1)];
    if (ours.length !== theirs.length)
      throw new RangeError(`Block ${index} has ${ours.length} bytes here, and ${theirs.length} at the peer`);
    if (last === undefined || !follows(last[0], ours) || !follows(last[1], theirs))
      pairs.push([ours, theirs]);
    else [last[0], last[1]] = [longer(last[0], ours.length), longer(last[1], ours.length)];
  });
  return pairs;
}

const follows = <T>(a: Piece<T>, b: Piece<T>): boolean =>
  a.entry === b.entry && a.offset + a.length === b.offset;
const longer = <T>(piece: Piece<T>, by: number): Piece<T> => ({ ...piece, length: piece.length + by });
