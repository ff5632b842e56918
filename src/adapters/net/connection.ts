import { type Endpoint, type SocketAddress, UcxError } from '../../api/index.ts';
// A socket's bytes as an endpoint's messages. The format is described in docs/adapters.md.
import { isOrderlyEnd } from '../../common/errors.ts';
import { ignore, inTime } from '../waits.ts';

const PROTOCOL = 'ucx-ts/net 1';
const GREETING = new RegExp(`^${PROTOCOL} (\\S+) (\\d+)`);
const MAX_GREETING_BYTES = 256;
/** About as long as Linux tries to connect. A socket's peer may be busy for a while. */
export const CONNECT_TIMEOUT_MS = 120_000;
const END = Buffer.alloc(0);
/** Small enough to stay in the cache while the reader works on it, and for back-pressure to hold. */
export const MAX_MESSAGE_BYTES = 512 * 1024;
const MAX_MESSAGE_PARTS = 1024;
/** Up to here, copying chunks together is quicker than sending a list. */
const MAX_JOINED_BYTES = 4096;
const MESSAGES_IN_FLIGHT = 8;

/** Connections that have not told their peer of an end. */
const writing = new Set<Connection>();

/** The kernel ends a socket when its process exits, and programs count on their peers seeing no error. */
function endAll(): void {
  for (const connection of writing) {
    connection.writeWaiting();
    void connection.end();
  }
}

function* messagesOf(chunks: readonly Buffer[]): Generator<Buffer[]> {
  let parts: Buffer[] = [];
  let room = MAX_MESSAGE_BYTES;
  for (const chunk of chunks) {
    for (let start = 0; start < chunk.length;) {
      const part = chunk.subarray(start, start + room);
      parts.push(part);
      start += part.length;
      room -= part.length;
      if (room > 0 && parts.length < MAX_MESSAGE_PARTS) continue;
      yield parts;
      [parts, room] = [[], MAX_MESSAGE_BYTES];
    }
  }
  if (parts.length > 0) yield parts;
}

function strangerError(): UcxError {
  return new UcxError('ERR_UCX_PROTOCOL', 'connect', `the peer does not speak ${PROTOCOL}`);
}

/** Each end says where it sees the other, which is how a socket learns its local address. */
async function greet(endpoint: Endpoint): Promise<SocketAddress> {
  const { host, port } = endpoint.remoteAddress!;
  await endpoint.send(Buffer.from(`${PROTOCOL} ${host} ${port}`));
  const match = GREETING.exec((await endpoint.receive()).toString('latin1', 0, MAX_GREETING_BYTES));
  if (match === null) throw strangerError();
  return { host: match[1]!, port: Number(match[2]) };
}

export class Connection {
  readonly endpoint: Endpoint;
  readonly local: SocketAddress;
  readonly remote: SocketAddress;
  /** Gives the chunks that wait behind the write that is under way. */
  waiting: () => Buffer[] = () => [];
  #closed = false;
  #isInPieces = false;
  #wroteToClosedPeer = false;

  /** Closes the endpoint if the peer turns out to be something else. */
  static async open(endpoint: Endpoint, stop: AbortSignal): Promise<Connection> {
    try {
      return new Connection(endpoint, await inTime(greet(endpoint), stop, CONNECT_TIMEOUT_MS, strangerError));
    } catch (error) {
      endpoint.close().catch(ignore);
      throw error;
    }
  }

  private constructor(endpoint: Endpoint, local: SocketAddress) {
    this.endpoint = endpoint;
    this.local = local;
    this.remote = endpoint.remoteAddress!;
    if (writing.size === 0) process.prependListener('exit', endAll);
    writing.add(this);
  }

  /** Gives `null` at the end. */
  read(into: Buffer | undefined): Promise<Buffer | null> {
    return this.endpoint.receive(into && { into }).then(bytesOrEnd, endOrThrow);
  }

  /** `onProgress` is called as the pieces of a large write leave. */
  write(chunks: readonly Buffer[], onProgress: () => void): Promise<void> {
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    if (length === 0) return Promise.resolve();
    if (length > MAX_MESSAGE_BYTES || chunks.length > MAX_MESSAGE_PARTS)
      return this.#writeInPieces(chunks, onProgress);
    const data =
      chunks.length === 1 ? chunks[0]! : length <= MAX_JOINED_BYTES ? Buffer.concat(chunks, length) : chunks;
    return this.endpoint.send(data).catch(this.#forgiveFirstLateWrite);
  }

  /** For an abrupt end. `node:net` hands small writes to the kernel at once, so programs count on their arrival. */
  writeWaiting(): void {
    if (!this.#isInPieces) this.write(this.waiting(), ignore).catch(ignore);
  }

  /** Never rejects: as with TCP, it is a read or a write that finds out about a failure. */
  end(): Promise<void> {
    return this.#stopWriting() ? this.endpoint.send(END).catch(ignore) : Promise.resolve();
  }

  /** Never rejects. With `reset`, the peer gets an error in place of an end. */
  close(reset = false): Promise<void> {
    this.#closed = true;
    this.#stopWriting();
    return this.endpoint.close(reset ? { signal: AbortSignal.abort() } : undefined).catch(ignore);
  }

  /** TCP takes one write after the peer has closed. TLS and HTTP/2 say their goodbyes in it. */
  readonly #forgiveFirstLateWrite = (error: unknown): void => {
    if (!isOrderlyEnd(error) || this.#wroteToClosedPeer) throw error;
    this.#wroteToClosedPeer = true;
  };

  async #writeInPieces(chunks: readonly Buffer[], onProgress: () => void): Promise<void> {
    const sends: Promise<void>[] = [];
    this.#isInPieces = true;
    for (const parts of messagesOf(chunks)) {
      if (sends.length === MESSAGES_IN_FLIGHT) await sends.shift();
      if (this.#closed) return;
      const sent = this.endpoint.send(parts.length === 1 ? parts[0]! : parts);
      // Only the first failure is awaited.
      sent.then(onProgress, ignore);
      sends.push(sent);
    }
    this.#isInPieces = false;
    await Promise.all(sends);
  }

  #stopWriting(): boolean {
    const wasWriting = writing.delete(this);
    if (writing.size === 0) process.off('exit', endAll);
    return wasWriting;
  }
}

function bytesOrEnd(message: Buffer): Buffer | null {
  return message.length > 0 ? message : null;
}

function endOrThrow(error: unknown): null {
  if (isOrderlyEnd(error)) return null;
  throw error;
}
