// Runs random sequences of facade calls. A call may throw or reject with a clear error, but must settle.
import assert from 'node:assert/strict';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { createContext } from 'ucx-ts';
import { pattern } from '../support/data.js';

const SIZES = [0, 8, 3000, 20_000, 300_000];
const SETTLE_MS = 15_000;

class World {
  pools = {
    context: [],
    worker: [],
    listener: [],
    endpoint: [],
    region: [],
    remote: [],
    message: [],
    abort: [],
  };
  pending = new Set();
  surprises = [];

  add(kind, thing) {
    this.pools[kind].push(thing);
    return thing;
  }

  /** Runs one step without waiting for it. */
  start([name, ...numbers]) {
    let used = 0;
    const number = () => numbers[used++ % numbers.length] + used;
    const among = (list) => list[number() % list.length];
    const draw = {
      number,
      pick: (kind) => among(this.pools[kind]),
      data: () => (number() % 4 ? pattern(among(SIZES)) : [pattern(among(SIZES)), pattern(5000)]),
      options: () => ({
        signal: number() % 3 ? undefined : this.add('abort', new AbortController()).signal,
        into: number() % 2 ? undefined : Buffer.alloc(among(SIZES)),
      }),
    };
    const entry = { name };
    this.pending.add(entry);
    void (async () => STEPS[name](this, draw))()
      .catch((error) => this.check(error))
      .finally(() => this.pending.delete(entry));
  }

  check(error) {
    const clear =
      ['UcxError', 'AbortError'].includes(error.name) ||
      /Not a usable|pass the end|misaligned/.test(error.message);
    if (!clear && !error.code?.startsWith('ERR_STREAM')) this.surprises.push(error);
  }

  addEndpoint(endpoint) {
    if (endpoint.remoteAddress) endpoint.stream.on('error', (error) => this.check(error));
    return this.add('endpoint', endpoint);
  }
}

const closing =
  (kind) =>
  (_, { pick, number }) =>
    pick(kind)?.close({ timeout: number() % 30 });

const STEPS = {
  listen: async (world, { pick }) => world.add('listener', await pick('worker').listen()),
  accept: async (world, { pick, options }) => world.addEndpoint(await pick('listener').accept(options())),
  async connect(world, { pick, number, options }) {
    const to =
      number() % 3
        ? { ...pick('listener').address, native: number() % 3 === 0 }
        : number() % 2
          ? { nativeAddress: pick('worker').nativeAddress }
          : { workerAddress: pick('worker').address };
    world.addEndpoint(await pick('worker').connect({ ...to, signal: options().signal }));
  },
  send: (_, { pick, data, options }) => pick('endpoint').send(data(), options()),
  receive: (_, { pick, options }) => pick('endpoint').receive(options()),
  sendTag: (_, { pick, number, data, options }) =>
    pick('endpoint').sendTag(number() % 2, data(), { ...options(), sync: number() % 4 === 0 }),
  receiveTag: (_, { pick, number, options }) =>
    pick('worker').receiveTag(number() % 2, {
      ...options(),
      mask: number() % 2,
      until: number() % 2 ? pick('endpoint') : undefined,
    }),
  probeTag: (_, { pick }) => pick('worker').probeTag(0, { mask: 0 }),
  sendActive: (_, { pick, number, data, options }) =>
    pick('endpoint').sendActive(1, data(), {
      ...options(),
      header: Uint16Array.of(number(), number()),
      reply: number() % 2 === 0,
    }),
  read: (_, { pick, options }) => pick('message')?.read(options()),
  drop: (_, { pick }) => pick('message')?.drop(),
  write: (_, { pick, number }) => pick('endpoint').stream.write(pattern(SIZES[number() % SIZES.length])),
  stream: (_, { pick, number }) =>
    void pick('endpoint').stream[['resume', 'pause', 'end', 'destroy'][number() % 4]](),
  flush: (_, { pick, options }) => pick('endpoint').flush(options()),
  fence: (_, { pick }) => pick('worker').fence(),
  region: (world, { pick, number }) =>
    world.add(
      'region',
      number() % 2 ? pick('context').allocate(400_000) : pick('context').register(pattern(400_000)),
    ),
  openRemote: (world, { pick }) => world.add('remote', pick('endpoint').openRemote(pick('region').key)),
  put: (_, { pick, data, options }) => pick('remote').put(data(), 0, options()),
  get: (_, { pick, data, options }) => pick('remote').get(data(), 0, options()),
  atomic: (_, { pick, options }) => pick('remote').fetchAdd(8, 1, options()),
  abort: (_, { pick }) => pick('abort')?.abort(),
  collect: (_, { number }) => number() % 4 === 0 && globalThis.gc(),
  closeEndpoint: closing('endpoint'),
  closeListener: closing('listener'),
  closeRemote: closing('remote'),
  closeRegion: closing('region'),
  closeOwner: (world, draw) =>
    draw.number() % 3 === 0 && closing(draw.number() % 2 ? 'worker' : 'context')(world, draw),
};

async function buildWorld(config) {
  const world = new World();
  const workers = [0, 1].map(() =>
    world.add('worker', world.add('context', createContext({ config, remoteMemory: true })).createWorker()),
  );
  for (const worker of workers) {
    // Each active message runs a further step from inside its handler.
    worker.onActive(1, (message) => {
      const [first, second] = [0, 2].map((at) => message.header.readUInt16LE(at));
      const names = Object.keys(STEPS).filter((name) => name !== 'sendActive');
      world.add('message', message);
      world.start([names[first % names.length], second, first]);
      return second % 2 ? sleep(2) : undefined;
    });
  }
  const listener = world.add('listener', await workers[1].listen());
  const ends = [await workers[0].connect(listener.address), await listener.accept()];
  for (const [index, end] of ends.entries()) {
    const { context } = workers[1 - index];
    const region = world.add(
      'region',
      index ? context.allocate(400_000) : context.register(pattern(400_000)),
    );
    world.add('remote', world.addEndpoint(end).openRemote(region.key));
  }
  return world;
}

export async function run({ config, seed, runs }) {
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), ...Array(5).fill(fc.nat(999)));
  const steps = fc.array(fc.tuple(step, fc.nat(9)), { minLength: 30, maxLength: 120, size: 'max' });
  const property = fc.asyncProperty(steps, async (sequence) => {
    const world = await buildWorld(config);
    for (const [next, pause] of sequence) {
      world.start(next);
      if (pause > 4) await (pause === 9 ? sleep(1) : pause > 6 ? setImmediate() : undefined);
    }
    await Promise.allSettled(world.pools.context.map((context) => context.close({ timeout: 50 })));
    for (let waited = 0; world.pending.size > 0 && waited < SETTLE_MS; waited += 5) await sleep(5);
    assert.deepEqual([...world.pending, ...world.surprises], []);
    for (const worker of world.pools.worker)
      assert.throws(() => worker.probeTag(1), { code: 'ERR_UCX_CLOSED' });
    for (const endpoint of world.pools.endpoint)
      await assert.rejects(endpoint.sendTag(1, pattern(1)), { name: 'UcxError' });
    for (const remote of world.pools.remote)
      await assert.rejects(remote.fetchAdd(0, 1), { name: 'UcxError' });
  });
  await fc.assert(property, { seed, numRuns: runs, endOnFailure: true });
}
