// A peer that dies just as UCX's TCP transport connects to it.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';

const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
afterAll(() => rmSync(folder, { recursive: true }));
const killer = join(folder, 'kill-at-connect.so');
execFileSync('gcc', ['-shared', '-fPIC', join(import.meta.dirname, 'kill-at-connect.c'), '-o', killer]);

/** Both ends run this. The one that is told the other's pid kills it, and must go on working. */
async function end({ args, makeWorker, report, next, sleep, assert, pair }) {
  const worker = makeWorker();
  const listener = await worker.listen();
  await report({ port: listener.address, address: { nativeAddress: worker.nativeAddress } });
  const { victim, target } = await next();
  if (victim !== undefined) process.env[args.moment] = victim;
  await report('ready');
  await next();
  if (target !== undefined) {
    try {
      const peer = await worker.connect(target);
      await peer.send(Buffer.alloc(8));
      await peer.receive();
    } catch (error) {
      assert.match(error.code, /^UCS_ERR_/);
    }
  }
  if (victim === undefined) await next();
  for (let tries = 0; tries < 500 && args.moment in process.env; tries++) await sleep(10);
  assert(!(args.moment in process.env), 'UCX did not connect');
  // Past UCX's keep-alive, which visits every endpoint.
  await sleep(600);
  const { a, b } = await pair();
  await (await worker.connect(listener.address)).close();
  await Promise.all([a, b, worker].map((each) => each.close({ timeout: 1000 })));
}

describe.each(['KILL_BEFORE', 'KILL_AFTER'])('%s connect()', (moment) => {
  test.each([
    ['connects', 'address'],
    ['answers', 'port'],
  ])('the end that %s by %s survives', async (role, way) => {
    const args = { moment, config: { TLS: 'tcp' } };
    const [survivor, victim] = [
      startChild(end, args, { env: { LD_PRELOAD: killer } }),
      startChild(end, args),
    ];
    const [atSurvivor, atVictim] = await Promise.all([survivor.next(), victim.next()]);
    survivor.tell({ victim: victim.pid, target: role === 'connects' ? atVictim[way] : undefined });
    victim.tell({ target: role === 'answers' ? atSurvivor[way] : undefined });
    await Promise.all([survivor.next(), victim.next()]);
    for (const child of [victim, survivor]) child.tell('go');
    await expectSuccess(survivor);
    expect((await victim.exited).signal).toBe('SIGKILL');
  });
});

test('a single transport survives with TCP_CONN_NB', async () => {
  const body = async ({ ucx, report, next }) => {
    const iface = ucx.openInterface({ transport: 'tcp', device: 'lo', config: { TCP_CONN_NB: 'y' } });
    await report(iface.address);
    const { address, victim } = await next();
    process.env.KILL_AFTER = victim;
    const endpoint = iface.connect({ address });
    await report(await endpoint.flush().catch(({ code }) => code));
    await iface.close();
  };
  const args = { entry: 'ucx-ts/uct' };
  const [survivor, victim] = [
    startChild(body, args, { env: { LD_PRELOAD: killer } }),
    startChild(body, args),
  ];
  await survivor.next();
  survivor.tell({ address: await victim.next(), victim: victim.pid });
  expect(await survivor.next()).toMatch(/^UCS_ERR_/);
  await expectSuccess(survivor);
});
