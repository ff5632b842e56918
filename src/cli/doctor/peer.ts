// One of the self-test's two processes. UCX can abort or hang, so the doctor itself only relays messages.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { crc32 } from 'node:zlib';
import { createWorker, type SocketAddress } from '../../api/index.ts';
import { openInterface } from '../../uct/index.ts';
import { messageOf } from '../command.ts';

export interface Exchange {
  readonly transports: readonly string[];
  /** The median one way, in seconds. */
  readonly latency: number;
}

const LARGE = 1024 * 1024;
const TIMING_MS = 200;

/** In each test, `serve` gives the invitation that `visit` gets in the other process. */
const TESTS = {
  exchange: {
    async serve(): Promise<SocketAddress> {
      const listener = await createWorker().listen({ host: '127.0.0.1', port: 0 });
      const echo = async (): Promise<void> => {
        const client = await listener.accept();
        for await (const message of client) await client.send(message);
      };
      echo().catch(giveUp);
      return listener.address;
    },

    async visit(address: SocketAddress): Promise<Exchange> {
      const server = await createWorker().connect(address);
      const roundTrip = async (data: Buffer): Promise<void> => {
        await server.send(data);
        if (!data.equals(await server.receive())) throw new Error(`${data.length} bytes came back changed`);
      };
      await roundTrip(randomBytes(LARGE));
      const small = randomBytes(8);
      const times: number[] = [];
      for (const end = performance.now() + TIMING_MS; performance.now() < end;) {
        const start = performance.now();
        await roundTrip(small);
        times.push(performance.now() - start);
      }
      const median = times.sort((a, b) => a - b)[times.length >> 1]!;
      return { transports: server.transports, latency: median / 1000 / 2 };
    },
  },

  /** With the user's own devices, on which it sends nothing. */
  worker: {
    serve: (): Promise<void> => createWorker().close(),
    visit(): void {},
  },

  read: {
    serve() {
      const iface = openInterface({ transport: 'cma' });
      const { key, bytes } = iface.register(randomBytes(LARGE));
      return { address: iface.address, key, checksum: crc32(bytes) };
    },

    async visit({
      address,
      key,
      checksum,
    }: {
      address: Buffer;
      key: Buffer;
      checksum: number;
    }): Promise<void> {
      const into = Buffer.alloc(LARGE);
      await openInterface({ transport: 'cma' }).connect({ address }).openRemote(key).get(into);
      if (crc32(into) !== checksum) throw new Error('The bytes that were read are wrong');
    },
  },
};

export type TestName = keyof typeof TESTS;

export interface Order {
  readonly test: TestName;
  readonly role: 'serve' | 'visit';
  readonly invitation?: unknown;
}

export type Answer = { readonly value: unknown } | { readonly error: string };

function answer(message: Answer): void {
  process.send!(message);
}

function giveUp(error: unknown): void {
  answer({ error: messageOf(error) });
}

process.on('disconnect', () => process.exit());
once(process, 'message')
  .then(async ([order]) => {
    const { test, role, invitation } = order as Order;
    answer({ value: await TESTS[test][role](invitation as never) });
  })
  .catch(giveUp);
