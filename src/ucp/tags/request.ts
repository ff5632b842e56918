import { Buffer } from 'node:buffer';
import * as raw from '../../raw/index.ts';
import { receiveError } from '../cut-off.ts';
import type { Payload } from '../payload.ts';
import { truncated } from '../sizes.ts';
import type { Pattern } from './matching.ts';

/** What `probeTag` finds. */
export interface TagInfo {
  tag: bigint;
  length: number;
}

/** What `receiveTag` gives. `data` is `undefined` after a receive into a list or foreign memory. */
export interface TagMessage<Bytes = Buffer> extends TagInfo {
  data: Bytes;
}

const UNWRITTEN = 2 ** 30 - 1;
const MAX_SPARE_REQUESTS = 256;

/** Where UCX writes a message's tag and length. */
export class Info {
  readonly #words = new Uint32Array(raw.ucp_tag_recv_info_t.size / 4);
  readonly #fields = new DataView(this.#words.buffer);
  readonly #tagAt = raw.ucp_tag_recv_info_t.offsets.sender_tag;
  readonly #lowWord = raw.ucp_tag_recv_info_t.offsets.length / 4;
  readonly pointer = raw.addressOf(this.#fields) as raw.PointerTo<raw.ucp_tag_recv_info_t>;

  get tag(): bigint {
    return this.#fields.getBigUint64(this.#tagAt, true);
  }

  get length(): number {
    const low = this.#words[this.#lowWord]!;
    const high = this.#words[this.#lowWord + 1]!;
    return high === 0 ? low : low + high * 2 ** 32;
  }

  /** Whether UCX has filled it in since `clear`. */
  get written(): boolean {
    return this.#words[this.#lowWord + 1] !== UNWRITTEN;
  }

  clear(): void {
    this.#words[this.#lowWord + 1] = UNWRITTEN;
  }

  message({ tag, exact }: Pattern, into: Payload): TagMessage<Buffer | undefined> {
    const { length } = this;
    const data = into.result(length);
    return { tag: exact ? tag : this.tag, data: typeof data === 'number' ? undefined : data, length };
  }

  error(status: number, into: Payload): Error {
    const tooLong = status === raw.UCS_ERR_MESSAGE_TRUNCATED;
    return tooLong ? truncated('receiveTag', this.length, into.length) : receiveError(status, 'receiveTag');
  }
}

export interface RequestMemory {
  readonly bytes: Buffer;
  /** UCX's part lies before this address. */
  readonly request: bigint;
}

/**
 * Memory of ours for the requests of tag receives. It needs no call to free it, and still tells the length
 * after a receive that finished at once, which only newer releases report, and only on success.
 */
export class RequestMemories {
  readonly #size: number;
  readonly #spare: RequestMemory[] = [];

  constructor(size: number) {
    this.#size = size;
  }

  take(): RequestMemory {
    const spare = this.#spare.pop();
    if (spare !== undefined) return spare;
    const bytes = Buffer.allocUnsafe(this.#size).fill(0);
    return { bytes, request: raw.addressOf(bytes) + BigInt(this.#size) };
  }

  give(memory: RequestMemory): void {
    if (this.#spare.length < MAX_SPARE_REQUESTS) this.#spare.push(memory);
  }
}
