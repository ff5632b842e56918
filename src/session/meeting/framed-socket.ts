import type { Socket } from 'node:net';
import { seal, unseal } from '../../common/envelope.ts';
import type { Fault } from '../../common/errors.ts';
import { Wait } from '../../common/wait.ts';
import { readableWithin } from '../../os/poll.ts';
import { descriptorOf, failWhenSilent } from '../../os/sockets.ts';
import { timers } from '../../os/timers.ts';
import { VERSION } from '../../os/version.ts';

/** Of all that two ucx-ts ends say to each other. Each frame has it, and the package's version. */
export const PROTOCOL = 3;

const LENGTH_BYTES = 4;
/** Until `trust`, so that a stranger's bytes do not pile up. */
const MAX_FRAME_BYTES = 256 * 1024;
/** How long the peer has to read our last frame and close. */
const LINGER_MS = 1000;

export const GONE: Fault = {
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

/** A peer before 0.2.0 gives no release, and a stranger may give anything. */
const nameOf = (release: unknown): string =>
  typeof release === 'string' && /^[\w.+-]{1,64}$/.test(release) ? release : 'before 0.2.0';

const otherProtocol = (theirs: number, release: unknown): Fault => ({
  code: 'ERR_UCX_PROTOCOL',
  reason: `the peer speaks protocol ${theirs} (ucx-ts ${nameOf(release)}), and this end protocol ${PROTOCOL} (ucx-ts ${VERSION})`,
  remedy: 'Upgrade both ends together.',
});

const isPartition = ({ code }: NodeJS.ErrnoException): boolean =>
  ['ETIMEDOUT', 'EHOSTUNREACH', 'ENETUNREACH'].includes(code!);

/** Why two ends did not meet. */
export class MeetingFailure extends Error {
  readonly fault: Fault;

  constructor(fault: Fault) {
    super(fault.reason);
    this.fault = fault;
  }
}

/** A connected socket that carries JSON objects, and whose end tells of a death. It keeps no process alive. */
export class FramedSocket {
  readonly socket: Socket;
  /** Why it has ended. */
  fault: Fault | undefined;
  /** Called once, when it ends. */
  onEnd: ((fault: Fault) => void) | undefined;
  #unread: Buffer[] = [];
  #unreadBytes = 0;
  #toSkip: number;
  #maxFrameBytes = MAX_FRAME_BYTES;
  #change: Wait<void> | undefined;

  /** The first `skip` bytes are no frame. */
  constructor(socket: Socket, partitionTimeout: number, skip = 0) {
    this.socket = socket.setNoDelay().unref();
    this.#toSkip = skip;
    failWhenSilent(socket, partitionTimeout);
    const gone = (): void => this.end(GONE);
    socket.on('data', (bytes: Buffer) => this.#receive(bytes));
    socket.on('error', (error) => this.end(isPartition(error) ? PARTITIONED : GONE));
    socket.on('end', gone).on('close', gone).resume();
  }

  /** Whether the kernel has bytes, or the end, that the event loop has yet to bring. */
  get hasNews(): boolean {
    const descriptor = descriptorOf(this.socket);
    return descriptor !== undefined && readableWithin(descriptor)(0);
  }

  /** Lifts the limit on a frame's size, for a peer that has been let in. */
  trust(): void {
    this.#maxFrameBytes = Infinity;
  }

  send(frame: object): void {
    if (this.fault !== undefined) return;
    const sealed = seal(
      'frame',
      Buffer.from(JSON.stringify({ protocol: PROTOCOL, release: VERSION, ...frame })),
    );
    this.socket.write(Buffer.concat([new Uint8Array(Uint32Array.of(sealed.length).buffer), sealed]));
  }

  /** Gives the next frame, whose fields the caller must check. Once there is none, rejects with a `MeetingFailure`. */
  async next<Frame extends object>(): Promise<Partial<Frame>> {
    for (;;) {
      const frame = this.#take();
      if (frame !== undefined) return frame;
      if (this.fault !== undefined) throw new MeetingFailure(this.fault);
      await (this.#change = new Wait()).promise;
    }
  }

  /** Sends a last frame. A socket that is destroyed at once could lose it. */
  finish(frame: object): void {
    if (this.fault !== undefined) return;
    this.send(frame);
    const { socket } = this;
    socket.end(() => timers.setTimeout(() => socket.destroy(), LINGER_MS).unref());
    this.#noteEnd(GONE);
  }

  end(fault: Fault): void {
    if (this.fault !== undefined) return;
    this.socket.destroy();
    this.#noteEnd(fault);
  }

  #noteEnd(fault: Fault): void {
    this.fault = fault;
    this.#change?.resolve();
    this.onEnd?.(fault);
  }

  #receive(bytes: Buffer): void {
    if (this.fault !== undefined) return;
    const rest = bytes.subarray(this.#toSkip);
    this.#toSkip -= bytes.length - rest.length;
    this.#unread.push(rest);
    if ((this.#unreadBytes += rest.length) > 2 * this.#maxFrameBytes) this.end(GARBLED);
    this.#change?.resolve();
  }

  /** The unread bytes, of which at least that many are in one piece. */
  #first(length: number): Buffer {
    if (this.#unread[0]!.length < length) this.#unread = [Buffer.concat(this.#unread)];
    return this.#unread[0]!;
  }

  #take(): object | undefined {
    if (this.#unreadBytes < LENGTH_BYTES) return undefined;
    const end = LENGTH_BYTES + this.#first(LENGTH_BYTES).readUInt32LE();
    if (end > this.#maxFrameBytes) return this.#refuse(GARBLED);
    if (this.#unreadBytes < end) return undefined;
    const bytes = this.#first(end);
    if (bytes.length === end) this.#unread.shift();
    else this.#unread[0] = bytes.subarray(end);
    this.#unreadBytes -= end;
    let frame: { protocol?: unknown; release?: unknown } | null;
    try {
      frame = JSON.parse(String(unseal('frame', bytes.subarray(LENGTH_BYTES, end)))) as typeof frame;
    } catch {
      return this.#refuse(GARBLED);
    }
    if (frame?.protocol === PROTOCOL) return frame;
    return this.#refuse(
      typeof frame?.protocol === 'number' ? otherProtocol(frame.protocol, frame.release) : GARBLED,
    );
  }

  #refuse(fault: Fault): never {
    this.end(fault);
    throw new MeetingFailure(fault);
  }
}
