import type { Socket } from 'node:net';
import { seal, unseal } from '../common/envelope.ts';
import type { Fault } from '../common/errors.ts';
import type { SocketAddress } from '../os/sockaddr.ts';
import { failWhenSilent } from '../os/sockets.ts';
import type { Connection } from '../ucp/connection.ts';

/** A frame of the handshake. docs/protocol.md has their order. */
export interface Frame {
  protocol?: number;
  features?: string[];
  /** A sealed worker address, in base 64. */
  address?: string;
  number?: number;
  token?: number;
  /** The client would like to make its endpoint before the greeting, if that is on TCP. */
  early?: boolean;
  /** Why the handshake ends here. */
  refusal?: Refusal;
}

/** `manager` asks the client to come again through UCX's connection manager. */
export type Refusal = 'rejected' | 'unreachable' | 'manager';

const LENGTH_BYTES = 4;
const MAX_FRAME_BYTES = 256 * 1024;

const CLOSED: Fault = {
  code: 'UCS_ERR_CONNECTION_RESET',
  reason: 'the connection failed (the peer has gone)',
};
const PARTITIONED: Fault = {
  code: 'UCS_ERR_ENDPOINT_TIMEOUT',
  reason: "the connection failed (the peer's machine does not answer)",
};
export const GARBLED: Fault = {
  code: 'UCS_ERR_INVALID_PARAM',
  reason: 'what the peer sent is no ucx-ts handshake',
  remedy: 'Check the port.',
};

const isPartition = ({ code }: NodeJS.ErrnoException): boolean =>
  ['ETIMEDOUT', 'EHOSTUNREACH', 'ENETUNREACH'].includes(code!);

/** The socket that two ends meet on. It carries the handshake, and then stays open so that its end tells of a death. */
export class Lifeline {
  readonly #socket: Socket;
  #unread: Buffer | undefined = Buffer.alloc(0);
  #toSkip: number;
  #onChange: (() => void) | undefined;
  #onEnd: ((fault: Fault) => void) | undefined;
  #fault: Fault | undefined;
  #hasHeard = false;

  /** The first `skip` bytes are no frame. */
  constructor(socket: Socket, partitionTimeout: number, skip = 0) {
    this.#socket = socket.setNoDelay().unref();
    this.#toSkip = skip;
    failWhenSilent(socket, partitionTimeout);
    socket.on('data', (bytes: Buffer) => this.#receive(bytes));
    socket.on('error', (error) => this.end(isPartition(error) ? PARTITIONED : CLOSED));
    socket
      .on('end', () => this.end(CLOSED))
      .on('close', () => this.end(CLOSED))
      .resume();
  }

  /** Why it has ended. */
  get fault(): Fault | undefined {
    return this.#fault;
  }

  /** Whether the peer has sent anything. */
  get hasHeard(): boolean {
    return this.#hasHeard;
  }

  send(frame: Frame): void {
    const sealed = seal('handshake', Buffer.from(JSON.stringify(frame)));
    const length = new Uint8Array(Uint32Array.of(sealed.length).buffer);
    if (this.#fault === undefined) this.#socket.write(Buffer.concat([length, sealed]));
  }

  /** Gives the next frame, or why there is none. */
  async next(): Promise<Frame | { fault: Fault }> {
    for (;;) {
      const frame = this.#take();
      if (frame !== undefined) return frame;
      if (this.#fault !== undefined) return { fault: this.#fault };
      await new Promise<void>((resolve) => (this.#onChange = resolve));
    }
  }

  /** Tells the peer why, and ends. */
  refuse(refusal: Refusal): void {
    this.send({ refusal });
    this.end(CLOSED);
  }

  /** From now on the two end together. */
  attach(connection: Connection): void {
    this.#onEnd = (fault) => connection.transition({ type: 'disconnect', fault });
    if (this.#fault !== undefined) this.#onEnd(this.#fault);
    connection.onEnd(() => this.end(CLOSED));
  }

  /** Whatever a later version sends after the handshake is dropped. */
  stopReading(): void {
    this.#unread = undefined;
    this.#onChange?.();
  }

  end(fault: Fault): void {
    if (this.#fault !== undefined) return;
    this.#fault = fault;
    this.#socket.destroy();
    this.#onChange?.();
    this.#onEnd?.(fault);
  }

  #receive(bytes: Buffer): void {
    this.#hasHeard = true;
    if (this.#unread === undefined) return;
    this.#unread = Buffer.concat([this.#unread, bytes.subarray(this.#toSkip)]);
    this.#toSkip = Math.max(this.#toSkip - bytes.length, 0);
    if (this.#unread.length > 2 * MAX_FRAME_BYTES) this.end(GARBLED);
    this.#onChange?.();
  }

  #take(): Frame | { fault: Fault } | undefined {
    const unread = this.#unread;
    if (unread === undefined) return { fault: CLOSED };
    if (unread.length < LENGTH_BYTES) return undefined;
    const end = LENGTH_BYTES + unread.readUInt32LE();
    if (end > MAX_FRAME_BYTES) return { fault: GARBLED };
    if (unread.length < end) return undefined;
    this.#unread = unread.subarray(end);
    try {
      const { protocol, features, address, number, token, early, refusal } = JSON.parse(
        String(unseal('handshake', unread.subarray(LENGTH_BYTES, end))),
      ) as Frame;
      return { protocol, features, address, number, token, early, refusal };
    } catch {
      return { fault: GARBLED };
    }
  }
}

/**
 * Keeps a silent socket open to the first of a worker's TCP ports that answers, for the kernel to probe. It ends
 * when that worker does. Returns the function that closes it.
 */
export function watchPorts(
  ports: readonly SocketAddress[],
  timeout: number,
  onPartition: (fault: Fault) => void,
  onEnd: (() => void) | undefined,
): () => void {
  const sockets = ports.map((port) => {
    const socket = process
      .getBuiltinModule('node:net')
      .connect(port)
      .unref()
      .on('error', () => {});
    return socket.on('connect', () => {
      for (const other of sockets) if (other !== socket) other.destroy();
      failWhenSilent(socket, timeout);
      socket.on('error', (error) => (isPartition(error) ? onPartition(PARTITIONED) : onEnd?.()));
      socket.on('end', () => onEnd?.()).resume();
    });
  });
  return () => sockets.forEach((socket) => socket.destroy());
}
