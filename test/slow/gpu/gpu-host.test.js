// Host memory on a machine with a GPU: UCX's real CUDA modules, over the mock driver. No GPU memory is used.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { lacksUcc, script, sortedLines, startJob } from '../../group/support.js';
import { expectSuccess, startPair } from '../../support/child.js';
import { buildMock } from './mock.js';

const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
const options = { env: { LD_LIBRARY_PATH: folder } };

beforeAll(() => buildMock(folder, false));
afterAll(() => rmSync(folder, { recursive: true }));

test("an owner outlives a reader's death, although a GPU's transport has joined the connection", async () => {
  const { server, client } = await startPair(
    async ({ accept, report, block }) => {
      const { worker, peer } = await accept();
      await report(peer.transports);
      await peer.send(worker.context.register(Buffer.alloc(1 << 20)).key);
      await peer.send(await peer.receive());
      block(500);
      await peer.closed;
      await worker.close();
    },
    async ({ connect, block }) => {
      const { worker, peer } = await connect();
      const remote = peer.openRemote(await peer.receive());
      await peer.send(Buffer.alloc(1));
      await peer.receive();
      block(30);
      void remote.put(Buffer.alloc(8));
      for (let count = 0; count < 5; count++) void remote.get(Buffer.alloc(1 << 20));
      for (let polls = 0; polls < 20; polls++) worker.probeTag(1);
      process.kill(process.pid, 'SIGKILL');
    },
    { worker: { remoteMemory: true } },
    options,
  );
  expect(String(await server.next())).toMatch(/^(sysv|posix),.*cuda_ipc$/);
  await expectSuccess(server);
  expect((await client.exited).signal).toBe('SIGKILL');
});

test("sending and receiving JavaScript's memory does not ask the driver", async () => {
  const end = async ({ args, accept, connect, report, require }) => {
    const { worker, peer } = await (args.address ? connect() : accept());
    const queries = require('koffi').load('libcuda.so.1').func('int mock_pointer_queries()');
    // In a rendezvous UCX asks by itself, whatever it is told.
    const before = queries();
    for (const size of [8, 20_000, 100_000]) {
      await Promise.all([
        peer.sendTag(1, Buffer.alloc(size)),
        worker.receiveTag(1, { into: Buffer.alloc(size) }),
      ]);
      await Promise.all([peer.send(Buffer.alloc(size)), peer.receive()]);
    }
    const during = queries() - before;
    // Memory of unknown type does, which shows that the mock counts.
    const pointer = require('koffi').alloc('char', 64);
    await Promise.all([
      peer.sendTag(1, { pointer, length: 64, memoryType: 'unknown' }),
      worker.receiveTag(1),
    ]);
    await report([during, queries() > before]);
  };
  const { server, client } = await startPair(end, end, { worker: { ring: 'never' } }, options);
  for (const side of [server, client]) expect(await side.next()).toEqual([0, true]);
});

test.skipIf(lacksUcc)('a group refuses memory that UCX reaches and UCC does not, and goes on', async () => {
  const source = `const group = await joinGroup();
    for (const memoryType of ['cuda', 'unknown'])
      await group.allreduce({ pointer: 4096, length: 65536, type: 'uint8', memoryType }).catch(({ message }) => console.log(message));
    await group.barrier();`;
  const { code, stdout } = await startJob(2, script(source), options.env).exited;
  expect([code, sortedLines(stdout).slice(0, 2)]).toEqual([
    0,
    [
      expect.stringContaining('data is not mapped memory'),
      expect.stringContaining('UCC cannot reach cuda memory'),
    ],
  ]);
});
