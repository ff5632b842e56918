import { checkUint64 } from '../../common/arguments.ts';
import { Chain, type Place } from '../../common/chain.ts';

export const ALL_BITS = 2n ** 64n - 1n;

/** Chains by tag, with none left empty. */
class Chains<T> {
  readonly byTag = new Map<bigint, Chain<T>>();

  push(tag: bigint, item: T): Place<T> {
    let chain = this.byTag.get(tag);
    if (chain === undefined) this.byTag.set(tag, (chain = new Chain()));
    return chain.push(item);
  }

  remove(tag: bigint, place: Place<T>): void {
    const chain = this.byTag.get(tag)!;
    chain.remove(place);
    if (chain.first === undefined) this.byTag.delete(tag);
  }

  first(tag: bigint): T | undefined {
    return this.byTag.get(tag)?.first?.item;
  }
}

export interface Pattern {
  /** Has no bits outside the mask. */
  readonly tag: bigint;
  readonly mask: bigint;
  /** Whether the mask has all bits. */
  readonly exact: boolean;
  /** The tag as a number where the caller gave one, which koffi takes sooner. */
  readonly quickTag?: bigint | number;
}

/** Receives in call order. A look-up costs one step per distinct mask, however many wait. */
export class WaitingReceives<T extends Pattern> {
  readonly #byMask = new Map<bigint, Chains<T>>();
  readonly #entries = new Map<T, { order: number; place: Place<T> }>();
  #added = 0;

  get size(): number {
    return this.#entries.size;
  }

  add(receive: T): void {
    let chains = this.#byMask.get(receive.mask);
    if (chains === undefined) this.#byMask.set(receive.mask, (chains = new Chains()));
    this.#entries.set(receive, { order: this.#added++, place: chains.push(receive.tag, receive) });
  }

  has(receive: T): boolean {
    return this.#entries.has(receive);
  }

  /** Says whether it was there. */
  remove(receive: T): boolean {
    const entry = this.#entries.get(receive);
    if (entry === undefined) return false;
    const chains = this.#byMask.get(receive.mask)!;
    chains.remove(receive.tag, entry.place);
    if (chains.byTag.size === 0) this.#byMask.delete(receive.mask);
    return this.#entries.delete(receive);
  }

  /** The earliest that takes a message with this tag. */
  find(tag: bigint): T | undefined {
    let earliest: T | undefined;
    for (const [mask, chains] of this.#byMask) {
      const receive = chains.first(tag & mask);
      if (receive === undefined) continue;
      if (earliest === undefined || this.#entries.get(receive)!.order < this.#entries.get(earliest)!.order) {
        earliest = receive;
      }
    }
    return earliest;
  }

  /** False only if no message could match both `pattern` and one of these. */
  mayCompete({ tag, exact }: Pattern): boolean {
    return this.size > 0 && (!exact || this.find(tag) !== undefined);
  }
}

/** More than a program takes turns with. */
const MAX_INDEXES = 16;

/** Messages by what a mask leaves of their tags. */
class Index<T extends { readonly tag: bigint }> extends Chains<T> {
  readonly #mask: bigint;
  readonly #places = new Map<T, Place<T>>();

  constructor(mask: bigint, messages: Iterable<T>) {
    super();
    this.#mask = mask;
    for (const message of messages) this.add(message);
  }

  add(message: T): void {
    this.#places.set(message, this.push(message.tag & this.#mask, message));
  }

  delete(message: T): void {
    this.remove(message.tag & this.#mask, this.#places.get(message)!);
    this.#places.delete(message);
  }
}

/** Messages in order of arrival. The first look-up with a mask sorts them by it, and later ones take one step. */
export class ArrivedMessages<T extends { readonly tag: bigint }> {
  readonly #inOrder = new Set<T>();
  readonly #byMask = new Map<bigint, Index<T>>();

  [Symbol.iterator](): Iterator<T> {
    return this.#inOrder.values();
  }

  has(tag: bigint): boolean {
    return this.find({ tag, mask: ALL_BITS, exact: true }) !== undefined;
  }

  add(message: T): void {
    this.#inOrder.add(message);
    for (const index of this.#byMask.values()) index.add(message);
  }

  remove(message: T): void {
    this.#inOrder.delete(message);
    if (this.#inOrder.size === 0) this.#byMask.clear();
    for (const index of this.#byMask.values()) index.delete(message);
  }

  find({ tag, mask }: Pattern): T | undefined {
    if (this.#inOrder.size === 0) return undefined;
    let index = this.#byMask.get(mask);
    if (index === undefined) {
      if (this.#byMask.size === MAX_INDEXES) this.#byMask.delete(this.#byMask.keys().next().value!);
      this.#byMask.set(mask, (index = new Index(mask, this.#inOrder)));
    }
    return index.first(tag);
  }
}

let lastExact: { given: unknown; pattern: Pattern } | undefined;

export function toPattern(tag: unknown, mask: unknown): Pattern {
  // Most loops receive one tag, and a bigint is an allocation.
  if (mask === undefined && lastExact !== undefined && lastExact.given === tag) return lastExact.pattern;
  const quickTag = checkUint64('tag', tag);
  const bits = BigInt(quickTag);
  if (mask === undefined)
    return (lastExact = { given: tag, pattern: { tag: bits, mask: ALL_BITS, exact: true, quickTag } })
      .pattern;
  const maskBits = BigInt(checkUint64('mask', mask));
  return { tag: bits & maskBits, mask: maskBits, exact: maskBits === ALL_BITS };
}
