// Some builds of UCX check nothing, and a transport has no code for what it does not advertise.
import { checkChoice } from '../common/arguments.ts';
import { UcxError } from '../common/errors.ts';
import type { WaitOptions } from '../common/wait.ts';
import type { Limits, TransportInfo } from './info.ts';
import { lengthOf, type Piece } from './pieces.ts';

/** How bytes travel: inside the request, copied to a buffer of UCX's, or straight from your memory. */
export type Method = 'short' | 'bcopy' | 'zcopy';

export interface TransferOptions extends WaitOptions {
  /** By default, the first of `'short'`, `'bcopy'` and `'zcopy'` that the transport has and the data fits. */
  method?: Method | undefined;
}

const METHODS: readonly Method[] = ['short', 'bcopy', 'zcopy'];
/** UCX copies a list's description to the stack, also where it advertises no limit. */
const MAX_LIST_LENGTH = 1024;

const KINDS = {
  sendActive: { flag: 'AM', limits: 'active' },
  put: { flag: 'PUT', limits: 'put' },
  get: { flag: 'GET', limits: 'get' },
} as const;

export function unsupported(
  operation: string,
  { transport }: TransportInfo,
  what: string,
  remedy?: string,
): UcxError {
  return new UcxError('UCS_ERR_UNSUPPORTED', operation, `the ${transport} transport has no ${what}`, remedy);
}

/** The methods that one transport has for one kind of operation, and what fits each. */
export class Methods {
  readonly available: readonly Method[];
  readonly #operation: keyof typeof KINDS;
  readonly #info: TransportInfo;
  readonly #limits: Limits;

  constructor(operation: keyof typeof KINDS, info: TransportInfo) {
    const { flag, limits } = KINDS[operation];
    this.available = METHODS.filter((method) => info.flags.includes(`${flag}_${method.toUpperCase()}`));
    this.#operation = operation;
    this.#info = info;
    this.#limits = info.limits[limits];
  }

  /** Throws if the method is missing or the data does not fit it. `header` goes before the pieces. */
  choose(wanted: unknown, pieces: readonly Piece[], header?: Piece): Method {
    const candidates = this.#candidates(wanted);
    const chosen = candidates.find((method) => this.#misfit(method, pieces, header) === undefined);
    if (chosen !== undefined) return chosen;
    const reasons = candidates.map((method) => `${method} takes ${this.#misfit(method, pieces, header)!()}`);
    throw new RangeError(`${this.#operation} on ${this.#info.transport}: ${reasons.join('; ')}`);
  }

  #candidates(wanted: unknown): readonly Method[] {
    const { available } = this;
    const method = wanted === undefined ? undefined : checkChoice('method', wanted, METHODS);
    if (available.length === 0) throw unsupported(this.#operation, this.#info, 'such operation');
    if (method === undefined) return available;
    if (available.includes(method)) return [method];
    throw unsupported(
      this.#operation,
      this.#info,
      `${method} method for it`,
      `It has ${available.join(' and ')}.`,
    );
  }

  /** Gives the words lazily, since most misfits only lead on to the next method. */
  #misfit(method: Method, pieces: readonly Piece[], header: Piece | undefined): (() => string) | undefined {
    const { maxShort, maxBcopy, maxZcopy, minZcopy } = this.#limits;
    const length = lengthOf(pieces);
    const total = length + (header?.length ?? 0);
    const most = { short: maxShort, bcopy: maxBcopy, zcopy: maxZcopy }[method];
    if (total > most) return () => `at most ${most} bytes, not ${total}`;

    const entries = pieces.length + Number(header !== undefined && method === 'short');
    const mostEntries = this.#maxEntries(method);
    if (entries > mostEntries) return () => `a list of at most ${mostEntries} buffers, not ${entries}`;

    if (method !== 'zcopy') return pieces[0]?.onDevice ? () => 'only host memory' : undefined;
    if (length > 0 && length < minZcopy) return () => `at least ${minZcopy} bytes, not ${length}`;
    const { maxHeader } = this.#info.limits.active;
    if (header && header.length > maxHeader)
      return () => `a header of at most ${maxHeader} bytes, not ${header.length}`;
    return undefined;
  }

  #maxEntries(method: Method): number {
    if (method === 'bcopy') return Infinity;
    if (method === 'short' && this.#operation !== 'sendActive') return 1;
    return Math.min(this.#limits.maxList, MAX_LIST_LENGTH);
  }
}
