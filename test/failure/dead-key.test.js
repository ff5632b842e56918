// A key can outlive the shared memory that it names.
import { describe, expect, test } from 'vitest';
import { runModule } from '../codegen/support.js';
import { expectSuccess, startPair } from '../support/child.js';

describe.each(['sysv', 'posix'])('with %s memory', (transport) => {
  const args = { config: { TLS: `${transport},cma,tcp` }, worker: { remoteMemory: true } };

  test('the ring and the region of a peer that has just ended crash nothing', async () => {
    const { server } = await startPair(
      async ({ accept, assert, block, require }) => {
        const { peer } = await accept();
        const [pid, key] = [(await peer.receive()).readUInt32LE(), await peer.receive()];
        const earlier = peer.openRemote(key);
        await earlier.put(Buffer.of(1));
        await earlier.close();
        await peer.send(Buffer.of(1));
        const isRunning = () => {
          try {
            return !/\) Z /.test(require('node:fs').readFileSync(`/proc/${pid}/stat`, 'latin1'));
          } catch {
            return false;
          }
        };
        for (let left = 1000; left > 0 && isRunning(); left--) block(20);
        block(50);
        await assert.rejects(async () => peer.openRemote(key).get(Buffer.alloc(1)), { name: 'UcxError' });
        for (let index = 0; index < 8; index++) assert.equal((await peer.receive())[0], index);
        process.exit(0);
      },
      async ({ connect, sleep }) => {
        const { worker, peer } = await connect();
        await peer.send(Uint32Array.of(process.pid));
        await peer.send(worker.context.allocate(4096).key);
        await peer.receive();
        await sleep(50);
        for (let index = 0; index < 8; index++) void peer.send(Buffer.of(index));
        // This one offers a ring.
        void peer.send(Buffer.alloc(1 << 20));
        process.exit(0);
      },
      args,
    );
    await expectSuccess(server);
  });
});

// An access that waits behind a fence holds its key, and may hear of its connection's end only after the worker's.
test('a key that is still held goes with its worker, in whose memory it lies', () => {
  const program = `
    import { createWorker } from './dist/src/api/index.js';
    import { RemoteKey } from './dist/src/ucp/memory/rkey.js';
    const worker = createWorker({ remoteMemory: true });
    const { connection } = await worker.connect({ workerAddress: worker.address });
    const key = new RemoteKey(connection, worker.context.allocate(64).nativeKey, 'openRemote');
    await worker.close();
    key.lease.release();`;
  const { status, stderr } = runModule(program, { env: { MALLOC_PERTURB_: '165' } });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
