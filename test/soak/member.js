// One process of the soak: serves whoever connects, and talks to the others until it is told to finish.
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { createWorker } from 'ucx-ts';
import { ACTIVE_ID, intrude, onActive, serve, storage, talk } from './conversation.js';
import { footprint } from './footprint.js';
import { seeded } from './random.js';

const TALKERS = 2;
const INTRUDERS = 12;
const IDS_PER_MEMBER = 2 ** 20;

const { life, seed, config, stallMs } = JSON.parse(process.argv[2]);
const random = seeded(seed);
const tell = (message) => process.connected && process.send(message);
const running = new Set();
let targets = [];
let finishing = false;
let lastId = life * IDS_PER_MEMBER;
let worker;
let lastFootprint = footprint();

/** Reports how one side of a conversation ended. Anything but a `UcxError` ends this process. */
async function watch(about, run) {
  const entry = { about, since: performance.now() };
  running.add(entry);
  try {
    const counts = await storage.run(about, run);
    tell({ ...about, counts });
  } catch (error) {
    if (error.name !== 'UcxError') throw error;
    tell({ ...about, error: error.message });
  } finally {
    running.delete(entry);
  }
}

async function serveAll() {
  worker = createWorker({ config, remoteMemory: true });
  const own = worker;
  own.onActive(ACTIVE_ID, onActive);
  const listener = await own.listen();
  tell({ type: 'listening', address: listener.address });
  for await (const client of listener) {
    const about = { type: 'served' };
    void watch(about, () => serve(own, client, random, (id) => (about.id = id)));
  }
}

function measure() {
  globalThis.gc();
  // Buffers are freed on another thread.
  setTimeout(() => (lastFootprint = footprint()), 2);
}

async function talkAll() {
  for (;;) {
    const target = finishing ? undefined : targets[random(targets.length)];
    if (target === undefined) await sleep(20);
    else {
      const id = ++lastId;
      await watch({ type: 'talked', id, to: target.life }, async () =>
        talk(await worker.connect(target.address), id, random),
      );
      if (random(20) === 0) globalThis.gc();
      await sleep(random(3));
    }
  }
}

/** Many clients at once for one server. Those that fail along with a peer are no news. */
async function intrudeAll() {
  for (;;) {
    await sleep(1000 + random(2000));
    const target = finishing ? undefined : targets[random(targets.length)];
    if (target === undefined) continue;
    const clients = await Promise.allSettled(
      Array.from({ length: INTRUDERS }, () => worker.connect(target.address)),
    );
    const late = await Promise.all(clients.flatMap(({ value }) => value ?? []).map(intrude));
    tell({ type: 'intruded', clients: late.length, late: Math.max(0, ...late) });
  }
}

process.on('message', (message) => {
  targets = message.targets ?? targets;
  finishing ||= message.finish;
});
if (life === 0) setInterval(measure, 1000);
process.on('disconnect', () => process.exit(0));
setInterval(() => {
  const [oldest] = running;
  const isStalled = oldest && performance.now() - oldest.since > stallMs;
  const stall = isStalled && `${JSON.stringify(oldest.about)}\n${inspect(worker, { depth: 4 })}`;
  tell({ type: 'alive', stall, idle: finishing && running.size === 0, footprint: lastFootprint });
}, 250);
await Promise.all([serveAll(), intrudeAll(), ...Array.from({ length: TALKERS }, talkAll)]);
