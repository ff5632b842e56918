// Real processes play seeded plans, and plan.js says what must come of each. `NODE_UCX_MODEL_SECONDS` plays new ones.
import { fork, spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FULLEST, MESSAGE_BYTES, MOST_HELD_BYTES, plans } from './plan.js';

const SECONDS = Number(process.env.NODE_UCX_MODEL_SECONDS ?? 0);
const SEED = Number(process.env.NODE_UCX_MODEL_SEED ?? (SECONDS > 0 ? Date.now() % 2 ** 31 : 1));
const PLANS = 40;
const PLAN_MS = 30_000;
const CONFIGS = { sm: {}, tcp: { TLS: 'tcp' } };
/** A worker maps its own queues a second time, and opens a few descriptors, when it first checks them. */
const OWN_QUEUES = 4;

const pathOf = (name) => join(import.meta.dirname, `${name}.js`);
const children = new Set();

function watch(child) {
  let stderr = '';
  child.stderr.on('data', (text) => (stderr = (stderr + text).slice(-2000)));
  children.add(child);
  const exited = once(child, 'close').then(
    ([code, signal]) => (children.delete(child), { status: signal ?? code, stderr }),
  );
  return { child, exited, stderr: () => stderr };
}

function startPeer(name, job) {
  const peer = watch(spawn(process.execPath, [pathOf(name), JSON.stringify(job)]));
  const lines = createInterface(peer.child.stdout)[Symbol.asyncIterator]();
  return { ...peer, next: async () => JSON.parse((await lines.next()).value ?? '{}') };
}

async function startReader(transport) {
  const reader = watch(
    fork(pathOf('reader'), [JSON.stringify(CONFIGS[transport])], {
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    }),
  );
  const reports = on(reader.child, 'message', { close: ['close'] });
  const tell = (name, value) => reader.child.send({ name, value });
  const next = async () => {
    const report = (await reports.next()).value?.[0] ?? { failure: JSON.stringify(await reader.exited) };
    if (report.failure !== undefined) throw new Error(`The reader failed: ${report.failure}`);
    return report;
  };
  await next();
  return { ...reader, tell, next, held: () => (tell('held'), next()) };
}

async function meetFate(other, fate) {
  other.child.stdin.write('go');
  await sleep(40);
  if (fate === 'stopped') {
    other.child.kill('SIGSTOP');
    await sleep(200);
  }
  if (fate !== 'dies in a write') other.child.kill('SIGKILL');
  await other.exited;
}

async function play(reader, plan, id) {
  reader.tell('plan', { plan, id });
  const job = { plan, id, config: CONFIGS[plan.transport], ...(await reader.next()) };
  const other = plan.other === 'none' ? undefined : startPeer('other', job);
  await other?.next();
  const sender = startPeer('sender', job);
  expect((await sender.next()).connected, sender.stderr()).toMatch(
    plan.transport === 'tcp' ? /^tcp$/ : /^(sysv|posix)$/,
  );
  reader.tell('go');
  const fate = other && meetFate(other, plan.other);
  if (plan.leaves === 'killed') void sleep(20 + (id % 8) * 5).then(() => sender.child.kill('SIGKILL'));
  void sender.exited.then(() => reader.tell('gone'));

  // It has sent all, or waits for the reader.
  const { stalledAt, sent = stalledAt } = await sender.next();
  if (plan.floods && sent !== undefined)
    expect(sent).toBeLessThanOrEqual(MOST_HELD_BYTES + plan.runs[0].size + MESSAGE_BYTES);
  reader.tell('start');
  expect(await reader.next()).toBe('read');
  const isKilled = ['killed', 'thread parks'].includes(plan.leaves);
  if (isKilled) sender.child.kill('SIGKILL');
  const { status, stderr } = await sender.exited;
  expect(status, stderr).toBe(isKilled ? 'SIGKILL' : 0);
  expect(await reader.next()).toBe('done');
  await fate;
}

test(
  'what is sent arrives in order, in bounded memory, and leaves nothing behind',
  { timeout: (SECONDS + 240) * 1000 },
  async () => {
    onTestFinished(() => children.forEach((child) => child.kill('SIGKILL')));
    const readers = { sm: await startReader('sm'), tcp: await startReader('tcp') };
    const heldAtFirst = {};
    let id = 0;
    const property = fc.asyncProperty(plans, async (plan) => {
      const reader = readers[plan.transport];
      const overdue = new AbortController();
      const late = sleep(PLAN_MS, undefined, overdue).then(() => expect.fail(`It hangs. ${reader.stderr()}`));
      await Promise.race([play(reader, plan, ++id), late]).finally(() => overdue.abort());
      const most = (heldAtFirst[plan.transport] ??= await reader.held()).rest.length + OWN_QUEUES;
      const isFreed = ({ rest, poolBytes }) => {
        expect(rest.length, rest.join('\n')).toBeLessThanOrEqual(most);
        expect(poolBytes).toBeLessThanOrEqual(MOST_HELD_BYTES);
      };
      await vi.waitFor(() => reader.held().then(isFreed), { timeout: 10_000 });
    });
    const length =
      SECONDS > 0 ? { numRuns: 60_000, interruptAfterTimeLimit: SECONDS * 1000 } : { numRuns: PLANS + 1 };
    await fc.assert(property, {
      seed: SEED,
      endOnFailure: true,
      unbiased: true,
      examples: [[FULLEST]],
      ...length,
    });
    if (SECONDS > 0) console.log(`${id} plans of seed ${SEED} held`);
  },
);
