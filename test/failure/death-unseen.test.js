// A program that is busy while its peer dies makes its next calls before anything has told the connection.
import { describe, expect, test } from 'vitest';
import { expectSuccess, startPair } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

const CASES = [
  ...['send', 'sendTag', 'sendActive', 'put', 'get'].flatMap((call) => [
    [call, 8],
    [call, 4 << 20],
  ]),
  ['fetchAdd', 8],
  // So long that they stay at their sender until they are fetched.
  ...['receive', 'receiveTag', 'read'].map((call) => [call, 32 << 20]),
];

async function victim({ args, accept }) {
  const { worker, peer } = await accept();
  const bytes = Buffer.alloc(args.size);
  await peer.send(worker.context.register(bytes).key);
  await peer.receive();
  if (args.call === 'receive') void peer.send(bytes);
  if (args.call === 'receiveTag') void peer.sendTag(1, bytes);
  if (args.call === 'read') void peer.sendActive(1, bytes, { reply: true });
  await peer.sendTag(0, Buffer.from(String(process.pid)));
  await peer.closed;
}

async function survivor({ args, connect, block, report, require, sleep }) {
  const { worker, peer } = await connect();
  const remote = peer.openRemote(await peer.receive());
  const bytes = Buffer.alloc(args.size);
  await remote.fetchAdd(0, 1);
  const arrived = new Promise((resolve) => worker.onActive(1, (message) => (resolve(message), peer.closed)));
  await peer.send(Buffer.alloc(0));
  const pid = Number(String((await worker.receiveTag(0)).data));
  const message = args.call === 'read' && (await arrived);
  const call = {
    send: () => peer.send(bytes),
    sendTag: () => peer.sendTag(1, bytes),
    sendActive: () => peer.sendActive(1, bytes),
    put: () => remote.put(bytes),
    get: () => remote.get(bytes),
    fetchAdd: () => remote.fetchAdd(0, 1),
    receive: () => peer.receive(),
    receiveTag: () => worker.receiveTag(1, { until: peer }),
    read: () => message.read(),
  }[args.call];

  process.kill(pid, 'SIGKILL');
  for (let waited = 0; waited < 10_000 && require('node:fs').existsSync(`/proc/${pid}`); waited++) block(1);
  // Over TCP the first write succeeds, and a later one meets the reset.
  const calls = Array.from({ length: message ? 1 : 4 }, () => (block(2), call()));
  const errors = (await Promise.allSettled(calls)).flatMap(({ reason }) => reason ?? []);
  // A send may be done once it has left.
  if (errors.length === 0) errors.push(await peer.closed);
  const { inspect } = require('node:util');
  for (let waited = 0; waited < 10_000 && inspect(peer).includes("'open'"); waited++) await sleep(1);
  // The program has been told, so the close does not tell it again.
  await peer.close();
  await worker.close();
  await report(errors.map(({ code, message }) => ({ code, message })));
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test.each(CASES)('a %s of %i bytes that is first to meet a death says so', async (call, size) => {
    const { client } = await startPair(victim, survivor, {
      config,
      call,
      size,
      worker: { remoteMemory: true },
    });
    for (const { code, message } of await client.next()) {
      expect(code, message).toBe('UCS_ERR_CONNECTION_RESET');
      // UCX does not say whose tag it was.
      if (call !== 'receiveTag') expect(message).toContain('Peer: 127.0.0.1');
    }
    await expectSuccess(client);
  });
});
