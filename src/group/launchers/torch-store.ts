// Under torchrun the agent has MASTER_PORT, for its TCPStore. Rank 0 publishes a port of its own there.

import type { AddressInfo, Socket } from 'node:net';
import { joinError } from '../failure.ts';
import type { Launcher, Joining } from './launcher.ts';
import { connectPatiently, host, listenAt, visit } from './rendezvous.ts';

// From PyTorch's torch/csrc/distributed/c10d/TCPStoreBackend.hpp. Numbers are little-endian.
const QUERY = { validate: 0, set: 1, get: 3, wait: 6 };
const MAGIC = 0x3c85f7ce;
const LENGTH_BYTES = 8;

let joins = 0;

const count = (value: number) => Buffer.from(BigUint64Array.of(BigInt(value)).buffer);
const sized = (text: string) => Buffer.concat([count(Buffer.byteLength(text)), Buffer.from(text)]);

/** Gives a key's value, which `value` sets first if it is given. */
async function throughStore(socket: Socket, key: string, value?: string): Promise<string> {
  const query = (type: number, ...parts: Buffer[]) =>
    socket.write(Buffer.concat([Buffer.of(type), ...parts]));
  query(QUERY.validate, Buffer.from(Uint32Array.of(MAGIC).buffer));
  if (value !== undefined) query(QUERY.set, sized(key), sized(value));
  query(QUERY.wait, count(1), sized(key));
  // One byte ends the wait. The value follows it, after its length.
  let received = Buffer.alloc(0);
  for await (const chunk of socket) {
    if (received.length === 0) query(QUERY.get, sized(key));
    received = Buffer.concat([received, chunk as Buffer]);
    const text = received.subarray(1 + LENGTH_BYTES);
    if (text.length > 0 && text.length >= received.readBigUInt64LE(1)) return text.toString();
  }
  throw joinError("torchrun's store closed the connection", 'It needs PyTorch 2.2 or later.');
}

export function meetThroughStore(
  master: { host: string; port: number },
  rank: number,
  size: number,
): Launcher {
  // The store outlives a restart, which each agent counts in its own way. So the key may still hold the old rank 0's port.
  const key = `/ucx-ts/${process.env['TORCHELASTIC_RUN_ID']}/${joins++}`;
  const share = async (joining: Joining, value?: string) => {
    const { socket } = await connectPatiently(() => master, "torchrun's store", joining);
    joining.missing = `rank 0 of ${size} did not come`;
    return throughStore(socket, key, value);
  };
  return {
    rank,
    size,
    async allgather(text, joining) {
      const locate = async () => ({ ...master, port: Number(await share(joining)) });
      if (rank > 0) return visit(locate, { rank, size, text }, joining);
      const server = await listenAt({ ...master, port: 0 });
      try {
        const published = share(joining, String((server.address() as AddressInfo).port));
        return (await Promise.all([host(server, size, text, joining), published]))[0];
      } finally {
        server.close();
      }
    },
  };
}
