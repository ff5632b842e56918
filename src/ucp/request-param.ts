import * as raw from '../raw/index.ts';
import type { Payload } from './payload.ts';

/** The one `ucp_request_param_t` of a worker. UCX reads it during a call only, so each call rewrites it. */
export class RequestParam {
  readonly #at = raw.ucp_request_param_t.offsets;
  readonly #record: Buffer;
  readonly #fields: DataView;
  readonly #pointer: raw.PointerTo<raw.ucp_request_param_t>;
  /** What to say of JavaScript's memory. Where there are devices, UCX would ask their driver on each call. */
  readonly #ownMemoryType: number | undefined;
  #mask = 0;
  #writtenMask = -1;
  #requestMemory: object | undefined;

  constructor(onCompletion: raw.ucp_send_nbx_callback_t, hasDevices: boolean) {
    this.#ownMemoryType = hasDevices ? raw.UCS_MEMORY_TYPE_HOST : undefined;
    this.#record = raw.ucp_request_param_t.create({ cb: { send: onCompletion } });
    this.#fields = new DataView(this.#record.buffer, this.#record.byteOffset, this.#record.length);
    this.#pointer = raw.addressOf(this.#record) as raw.PointerTo<raw.ucp_request_param_t>;
  }

  /** Ask for it last: it completes the record. */
  get pointer(): raw.PointerTo<raw.ucp_request_param_t> {
    if (this.#mask !== this.#writtenMask)
      this.#fields.setUint32(this.#at.op_attr_mask, (this.#writtenMask = this.#mask), true);
    return this.#pointer;
  }

  /** Starts over. Everything else adds to this. */
  reset(mask: number): this {
    this.#mask = mask;
    return this;
  }

  add(mask: number): this {
    this.#mask |= mask;
    return this;
  }

  flags(flags: number): this {
    this.#fields.setUint32(this.#at.flags, flags, true);
    return this.add(raw.UCP_OP_ATTR_FIELD_FLAGS);
  }

  datatype(datatype: bigint): this {
    this.#fields.setBigUint64(this.#at.datatype, datatype, true);
    return this.add(raw.UCP_OP_ATTR_FIELD_DATATYPE);
  }

  replyBuffer(pointer: bigint): this {
    this.#fields.setBigUint64(this.#at.reply_buffer, pointer, true);
    return this.add(raw.UCP_OP_ATTR_FIELD_REPLY_BUFFER);
  }

  /** For a tag receive: memory for its request, and where to report a message that is there already. */
  receive(memory: { readonly request: bigint }, info: bigint): this {
    // Writing a bigint is slow, and a loop uses the same memory each time.
    if (memory !== this.#requestMemory) {
      this.#fields.setBigUint64(this.#at.request, memory.request, true);
      this.#fields.setBigUint64(this.#at.recv_info, info, true);
      this.#requestMemory = memory;
    }
    return this.add(raw.UCP_OP_ATTR_FIELD_REQUEST | raw.UCP_OP_ATTR_FIELD_RECV_INFO);
  }

  memoryHandle(handle: raw.ucp_mem_h): this {
    this.#fields.setBigUint64(this.#at.memh, handle, true);
    return this.add(raw.UCP_OP_ATTR_FIELD_MEMH);
  }

  describe({ parts, memoryType = this.#ownMemoryType }: Payload): this {
    if (parts !== undefined) this.datatype(raw.ucp_dt_make_iov());
    if (memoryType === undefined) return this;
    this.#fields.setUint32(this.#at.memory_type, memoryType, true);
    return this.add(raw.UCP_OP_ATTR_FIELD_MEMORY_TYPE);
  }
}
