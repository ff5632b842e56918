import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Duplex } from 'node:stream';
import { type Endpoint, UcxError } from '../../api/index.ts';
import { ignore } from '../waits.ts';
import { HELLO_BYTES, readHello, writeHello } from './wire.ts';

export interface Tags {
  readonly send: bigint;
  readonly receive: bigint;
}

const REMEDY = 'The peer must be UCXX 0.46 or later.';

async function readExactly(stream: Duplex, size: number): Promise<Buffer> {
  let bytes = Buffer.alloc(0);
  while (bytes.length < size) {
    const chunk = stream.read() as Buffer | null;
    if (chunk !== null) bytes = Buffer.concat([bytes, chunk]);
    else if (stream.readable) await once(stream, 'readable');
    else
      throw stream.errored ?? new UcxError('ERR_UCX_ENDED', 'connect', 'the peer left before the handshake');
  }
  return bytes;
}

export function noHandshake(): UcxError {
  return new UcxError('UCS_ERR_TIMED_OUT', 'connect', 'no handshake came in time', REMEDY);
}

/** The listener speaks first, as in UCXX. */
export async function exchangeTags(endpoint: Endpoint, role: 'listener' | 'client'): Promise<Tags> {
  // Every end of a plain connection is an error on its stream. The peer's own calls report it.
  const stream = endpoint.stream.on('error', ignore);
  const receive = randomBytes(8).readBigUInt64LE();
  const speak = (): Promise<unknown> => new Promise((resolve) => stream.write(writeHello(receive), resolve));
  if (role === 'listener') await speak();
  const send = readHello(await readExactly(stream, HELLO_BYTES));
  if (send === undefined)
    throw new UcxError('ERR_UCX_PROTOCOL', 'connect', "the handshake's checksum is wrong", REMEDY);
  if (role === 'client') await speak();
  return { send, receive };
}
