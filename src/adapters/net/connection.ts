// A socket's bytes as an endpoint's messages, after a greeting each way. An empty one ends its direction.
import type { AddressInfo } from 'node:net';
import type { Endpoint, SocketAddress } from '../../api/index.ts';
import { inBundles } from '../../common/bytes.ts';
import { isOrderlyEnd } from '../../common/errors.ts';
import { ignore } from '../waits.ts';
import { Incoming } from './incoming.ts';
import { addressInfo } from './options.ts';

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

export class Connection {
  readonly endpoint: Endpoint;
  readonly incoming: Incoming;
  readonly local: AddressInfo;
  readonly remote: AddressInfo;
  /** Gives the chunks that wait behind the write that is under way. */
  waiting: () => Buffer[] = () => [];
  /** TCP takes one write after the peer has closed, and no more. TLS and HTTP/2 say their goodbyes in it. */
  wroteToClosedPeer = false;
  #closed = false;
  #isInPieces = false;

  constructor(endpoint: Endpoint, local: SocketAddress, remote: SocketAddress) {
    this.endpoint = endpoint;
    this.incoming = new Incoming(endpoint);
    this.local = addressInfo(local);
    this.remote = addressInfo(remote);
    if (writing.size === 0) process.prependListener('exit', endAll);
    writing.add(this);
  }

  /** Whether this end has closed it. */
  get closed(): boolean {
    return this.#closed;
  }

  /** Gives nothing if the bytes have left already. `onProgress` is called as the pieces of a large write leave. */
  write(chunks: readonly Buffer[], onProgress: () => void): Promise<void> | undefined {
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    if (length === 0) return undefined;
    this.incoming.noteWrite();
    if (length > MAX_MESSAGE_BYTES || chunks.length > MAX_MESSAGE_PARTS)
      return this.#writeInPieces(chunks, onProgress);
    const data =
      chunks.length === 1 ? chunks[0]! : length <= MAX_JOINED_BYTES ? Buffer.concat(chunks, length) : chunks;
    return this.#send(data)?.catch(this.#forgiveLateWrite);
  }

  /** For an abrupt end. `node:net` hands small writes to the kernel at once, so programs count on their arrival. */
  writeWaiting(): void {
    if (!this.#isInPieces) this.write(this.waiting(), ignore)?.catch(ignore);
  }

  /** Never rejects: as with TCP, it is a read or a write that finds out about a failure. */
  end(): Promise<void> {
    const sent = this.#stopWriting() ? this.#send(END) : undefined;
    return sent?.catch(ignore) ?? Promise.resolve();
  }

  /** Never rejects. With `reset`, the peer gets an error in place of an end. */
  close(reset = false): Promise<void> {
    this.#closed = true;
    // The close takes a few turns to reach the peer, which a message does at once.
    if (reset) this.#stopWriting();
    else void this.end();
    return this.endpoint.close(reset ? { signal: AbortSignal.abort() } : undefined).catch(ignore);
  }

  /**
   * Gives nothing if the endpoint took the data and has none waiting. Its promise may still wait for the event loop's
   * turn, and the peer's answer would overtake that: `node:http` then takes a request for unfinished.
   */
  #send(data: Buffer | readonly Buffer[]): Promise<void> | undefined {
    const before = this.endpoint.stats().bytesSent;
    const sent = this.endpoint.send(data);
    const { bytesSent, queuedBytes } = this.endpoint.stats();
    const wasRefused = bytesSent === before && data !== END;
    if (queuedBytes > 0 || (wasRefused && !this.incoming.hasEnded)) return sent;
    this.wroteToClosedPeer ||= wasRefused;
    return void sent.catch(ignore);
  }

  readonly #forgiveLateWrite = (error: unknown): void => {
    if (!isOrderlyEnd(error)) throw error;
    this.wroteToClosedPeer = true;
  };

  async #writeInPieces(chunks: readonly Buffer[], onProgress: () => void): Promise<void> {
    const sends: Promise<void>[] = [];
    this.#isInPieces = true;
    for (const parts of inBundles(chunks, MAX_MESSAGE_BYTES, MAX_MESSAGE_PARTS)) {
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
