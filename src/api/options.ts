import type { Bytes } from '../common/bytes.ts';
import type { Data } from '../common/foreign.ts';
import type { WaitOptions } from '../common/wait.ts';

export interface ReceiveOptions<Into extends Data = Bytes> extends WaitOptions {
  /** Where the message goes. Without it, a Buffer is allocated. */
  into?: Into | undefined;
}

export interface SendTagOptions extends WaitOptions {
  /** Resolve only once a receive has matched the message. */
  sync?: boolean | undefined;
}

export interface SendActiveOptions extends WaitOptions {
  /** Reaches the handler before the body does. At most `worker.maxHeaderBytes`. */
  header?: Bytes | undefined;
  /** Give the handler this connection's endpoint, to answer on. */
  reply?: boolean | undefined;
  /** Send the body along whatever its size, for a plain peer that cannot fetch one. */
  eager?: boolean | undefined;
}

export interface ReceiveManyOptions extends WaitOptions {
  /** The most messages to give. By default there is no limit. */
  max?: number | undefined;
}
