// UCX's keep-alive takes 128 endpoints a round, and rests on the next one until the round after.
import { describe, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

async function giveUpConnecting({ makeWorker, require, assert, sleep }) {
  const silent = require('node:net').createServer((socket) => socket.on('error', () => {}).unref());
  await require('node:events').once(silent.listen(0, '127.0.0.1').unref(), 'listening');
  const [ours, theirs] = [makeWorker({ progress: 'spin' }), makeWorker()];
  const target = { nativeAddress: theirs.nativeAddress };
  const peers = [];
  for (let count = 0; count < 127; count++) peers.push(await ours.connect(target));
  const { port } = silent.address();
  for (let round = 0; round < 5; round++) {
    const signal = AbortSignal.timeout(50);
    const attempts = [0, 1, 2].map(() => ours.connect({ host: '127.0.0.1', port, native: true, signal }));
    await Promise.all(attempts.map((attempt) => assert.rejects(attempt, { name: 'AbortError' })));
    await sleep(30);
  }
  await peers.at(-1).sendTag(1, Buffer.from('still here'));
  assert.equal(String((await theirs.receiveTag(1)).data), 'still here');
  await Promise.all([ours, theirs].map((worker) => worker.close({ timeout: 1000 }).catch(() => {})));
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test('a worker with many connections survives giving up on a plain listener', async () => {
    const args = { config: { ...config, KEEPALIVE_INTERVAL: '10ms' } };
    await expectSuccess(startChild(giveUpConnecting, args, { env: { MALLOC_PERTURB_: '165' } }));
  });
});
