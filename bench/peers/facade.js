// ucx-ts with its default options. Each way to send is written as a user would write it.
import { once } from 'node:events';
import { createWorker } from 'ucx-ts';
import { percentile } from '../statistics.js';
import { work } from '../work.js';

const TAG = 1;
const ACK = 2;
const ACTIVE_ID = 0;
const MAX_SIZE = 64 * 1024 * 1024;
const BATCH = 64;
/** Large messages in flight at once, which hides the rendezvous. */
const LANES = 4;
const NOTHING = Buffer.alloc(0);
const BLOCKED_US = 100_000;
/** Set by the works that time only a part of themselves. */
const timed = { milliseconds: 0 };

async function connect(role, channel, worker, { byAddress, endpoints = 1, idle = 0 }) {
  if (byAddress) {
    channel.tell(worker.address);
    return [await worker.connect({ workerAddress: await channel.next() })];
  }
  const listener = role === 'server' ? await worker.listen() : undefined;
  if (listener) channel.tell(listener.address);
  const address = listener ? undefined : await channel.next();
  const made = [];
  while (made.length < endpoints) made.push(await (listener ? listener.accept() : worker.connect(address)));
  // Left open, and never used.
  for (let count = 0; count < idle; count++) await (listener ? listener.accept() : worker.connect(address));
  return made;
}

/** Shares `count` calls of `step` among a few loops. */
function inLanes(count, step) {
  let left = count;
  const lane = async () => {
    while (left-- > 0) await step();
  };
  return Promise.all(Array.from({ length: LANES }, lane));
}

/** The client writes every byte of a buffer, and the server reads every byte and answers. */
function handOver(peer, bufferFor, give, take) {
  return {
    async client(data, _into, count) {
      for (let lap = 0; lap < count; lap++) {
        await give(bufferFor(data).fill(lap % 255));
        await peer.receive();
      }
    },
    async server(_data, into, count) {
      for (let lap = 0; lap < count; lap++) {
        const bytes = await take(into);
        if (bytes.includes(255) || bytes.at(-1) !== lap % 255) throw new Error('The buffer is damaged');
        await peer.send(NOTHING);
      }
    },
  };
}

export async function open(role, channel, options) {
  const worker = createWorker({ config: options.config, remoteMemory: options.remoteMemory });
  const endpoints = await connect(role, channel, worker, options);
  const [peer] = endpoints;
  const acknowledge = (received) => peer.sendTag(ACK, NOTHING).then(() => received);
  const acknowledged = () => worker.receiveTag(ACK).then(() => undefined);

  const works = {
    pingTag: {
      async client(data, into, count, laps) {
        laps[0] = performance.now();
        for (let lap = 1; lap <= count; lap++) {
          await peer.sendTag(TAG, data);
          await worker.receiveTag(TAG, { into });
          laps[lap] = performance.now();
        }
        return into;
      },
      async server(_data, into, count) {
        for (let lap = 0; lap < count; lap++) {
          await worker.receiveTag(TAG, { into });
          await peer.sendTag(TAG, into);
        }
      },
    },
    // Goes round all the endpoints, where there are several.
    pingMessage: {
      async client(data, _into, count, laps) {
        let answer;
        laps[0] = performance.now();
        for (let lap = 1; lap <= count; lap++) {
          const endpoint = endpoints[lap % endpoints.length];
          await endpoint.send(data);
          answer = await endpoint.receive();
          laps[lap] = performance.now();
        }
        return answer;
      },
      async server(_data, _into, count) {
        for (let lap = 1; lap <= count; lap++) {
          const endpoint = endpoints[lap % endpoints.length];
          const request = await endpoint.receive();
          if (options.workUs) work(options.workUs);
          await endpoint.send(request);
        }
      },
    },
    pingIterate: {
      async client(data, _into, count, laps) {
        let lap = 0;
        laps[0] = performance.now();
        await peer.send(data);
        for await (const answer of peer) {
          laps[++lap] = performance.now();
          if (lap === count) return answer;
          await peer.send(data);
        }
      },
      async server(_data, _into, count) {
        for await (const request of peer) {
          await peer.send(request);
          if (--count === 0) return;
        }
      },
    },
    handOver: handOver(
      peer,
      (data) => data,
      (data) => peer.send(data),
      (into) => peer.receive({ into }),
    ),
    pingActive: {
      async client(data, _into, count, laps) {
        let answer;
        laps[0] = performance.now();
        for (let lap = 1; lap <= count; lap++) {
          const answered = new Promise((resolve) => (onAnswer = resolve));
          await peer.sendActive(ACTIVE_ID, data);
          answer = await answered;
          laps[lap] = performance.now();
        }
        return answer;
      },
      server: (_data, _into, count) => new Promise((resolve) => ([answersLeft, onAnswer] = [count, resolve])),
    },
    floodTag: {
      async client(data, _into, count) {
        for (let sent = 0; sent < count; sent++) await peer.sendTag(TAG, data);
        return acknowledged();
      },
      async server(_data, into, count) {
        for (let received = 0; received < count; received++) await worker.receiveTag(TAG, { into });
        return acknowledge(into);
      },
    },
    floodTagLanes: {
      client: (data, _into, count) => inLanes(count, () => peer.sendTag(TAG, data)).then(acknowledged),
      server: (_data, into, count) =>
        inLanes(count, () => worker.receiveTag(TAG, { into })).then(() => acknowledge(into)),
    },
    floodTagBatch: {
      async client(data, _into, count) {
        for (let sent = 1; sent <= count; sent++) {
          const send = peer.sendTag(TAG, data);
          if (sent % BATCH === 0) await send;
        }
        return acknowledged();
      },
      async server(_data, into, count) {
        for (let received = 1; received <= count; received++) {
          const receive = worker.receiveTag(TAG, { into });
          if (received % BATCH === 0 || received === count) await receive;
        }
        return acknowledge(into);
      },
    },
    floodMessage: {
      async client(data, _into, count) {
        for (let sent = 0; sent < count; sent++) await peer.send(data);
        return acknowledged();
      },
      async server(_data, into, count) {
        for (let received = 0; received < count; received++) await peer.receive({ into });
        return acknowledge(into);
      },
    },
    floodMany: {
      async client(data, _into, count) {
        for (let sent = 1; sent <= count; sent++) {
          const send = peer.send(data);
          if (sent % BATCH === 0) await send;
        }
        return acknowledged();
      },
      async server(_data, _into, count) {
        let messages;
        for (let left = count; left > 0; left -= messages.length) messages = await peer.receiveMany();
        return acknowledge(messages.at(-1));
      },
    },
    pingConnect: {
      async client(_data, _into, count, laps) {
        laps[0] = performance.now();
        for (let lap = 1; lap <= count; lap++) {
          await (await worker.connect(peer.remoteAddress)).close();
          laps[lap] = performance.now();
        }
      },
      server() {},
    },
    floodStream: {
      async client(data, _into, count) {
        for (let sent = 0; sent < count; sent++)
          if (!peer.stream.write(data)) await once(peer.stream, 'drain');
        return acknowledged();
      },
      async server(data, _into, count) {
        let left = count * data.length;
        const last = await new Promise((resolve) => {
          peer.stream.on('data', (chunk) => (left -= chunk.length) === 0 && resolve(chunk)).resume();
        });
        peer.stream.pause().removeAllListeners('data');
        return acknowledge(last.subarray(-data.length));
      },
    },
  };

  let onAnswer;
  let answersLeft;
  worker.onActive(ACTIVE_ID, async (message) => {
    const body = await message.read();
    if (role === 'client') return onAnswer(body);
    await peer.sendActive(ACTIVE_ID, body);
    if (--answersLeft === 0) onAnswer();
  });

  if (options.remoteMemory) Object.assign(works, await remoteWorks(role, channel, worker, peer, options));
  return { ...works, ...scenarios(worker, peer), transports: peer.transports };
}

async function remoteWorks(role, channel, { context }, peer, { registered }) {
  const share = () => (registered ? context.register(Buffer.alloc(MAX_SIZE)) : context.allocate(MAX_SIZE));
  const region = role === 'server' ? share() : undefined;
  if (region) channel.tell(region.key);
  const remote = region ? undefined : peer.openRemote(await channel.next());
  const server = () => undefined;
  /** Times a put from the moment that its owner is occupied. */
  const putBeside = (occupy) => ({
    async client(data) {
      await peer.receive();
      const start = performance.now();
      await remote.put(data, 0);
      await remote.flush();
      return void (timed.milliseconds = performance.now() - start);
    },
    server: () => peer.send(NOTHING).then(occupy),
    landed: (size) => region?.bytes.subarray(0, size),
  });
  return {
    putToIdle: putBeside(() => {}),
    putToBlocked: putBeside(
      () => void Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BLOCKED_US / 1000),
    ),
    putToComputing: putBeside(() => work(BLOCKED_US)),
    handOverShared: handOver(
      peer,
      ({ length }) => remote.bytes.subarray(0, length),
      () => peer.send(NOTHING),
      ({ length }) => peer.receive().then(() => region.bytes.subarray(0, length)),
    ),
    put: {
      prepare: () => region?.bytes.fill(0),
      async client(data, _into, count) {
        for (let done = 0; done < count; done++) await remote.put(data, 0);
        await peer.flush();
      },
      server,
      landed: (size) => region?.bytes.subarray(0, size),
    },
    get: {
      prepare: (data) => region?.bytes.set(data),
      async client(_data, into, count) {
        for (let done = 0; done < count; done++) await remote.get(into, 0);
        return into;
      },
      server,
    },
    fetchAdd: {
      prepare: () => region?.bytes.fill(0, 0, 8),
      async client(_data, _into, count) {
        let old;
        for (let done = 0; done < count; done++) old = await remote.fetchAdd(0, 1n);
        if (old !== BigInt(count - 1)) throw new Error(`fetchAdd gave ${old} after ${count} calls`);
      },
      server,
    },
  };
}

/** What is measured by other means than a rate. */
function scenarios(worker, peer) {
  const pendingReceives = (pending) => ({
    async client(data, _into, count) {
      for (let done = 0; done < count; done += pending) {
        await worker.receiveTag(ACK);
        for (let tag = 0; tag < pending; tag++) await peer.sendTag(100 + tag, data);
      }
      await worker.receiveTag(ACK);
    },
    async server(_data, into, count) {
      for (let done = 0; done < count; done += pending) {
        const receives = Array.from({ length: pending }, (_, tag) => worker.receiveTag(100 + tag, { into }));
        await peer.sendTag(ACK, NOTHING);
        for (const receive of receives) await receive;
      }
      await peer.sendTag(ACK, NOTHING);
      return into;
    },
  });
  /** Each round of masked receives has to pass that many tags which nobody wants yet. */
  const maskedReceives = (unwanted) => ({
    async client(data, _into, count) {
      for (let tag = 0; tag < unwanted; tag++) await peer.sendTag(0x1000 + tag * 256, data);
      for (let sent = 0; sent < count; sent++) await peer.sendTag(0xff, data);
    },
    async server(_data, into, count) {
      for (let done = 0; done < count; done++) await worker.receiveTag(0xff, { mask: 0xff, into });
      for (let done = 0; done < unwanted; done++) await worker.receiveTag(0, { mask: 0xff, into });
      return into;
    },
  });
  const perReceive = async (run, work) => {
    await run(work, 8, 200_000);
    return { value: (await run(work, 8, 500_000)).milliseconds / 500 };
  };

  const medianTime = (name) => async (run) => {
    const times = [];
    while (times.length < 9) times.push((await run(name, MAX_SIZE, 1), timed.milliseconds));
    return { value: percentile(Float64Array.from(times.slice(2)).sort(), 50) };
  };
  // Both processes have one monotonic clock.
  const sendThenCompute = {
    async client(data) {
      const start = process.hrtime.bigint();
      const sent = peer.send(data);
      work(BLOCKED_US);
      await sent;
      timed.milliseconds = Number((await peer.receive()).readBigUInt64LE() - start) / 1e6;
    },
    async server(_data, into) {
      await peer.receive({ into });
      await peer.send(BigUint64Array.of(process.hrtime.bigint()));
      return into;
    },
  };

  return {
    sendThenCompute,
    pending1000: pendingReceives(1000),
    pending10000: pendingReceives(10_000),
    masked10: maskedReceives(10),
    masked10000: maskedReceives(10_000),
    scenarios: {
      async timerLateness(run) {
        await run('floodTag', 8, 300_000);
        const late = [];
        let previous = performance.now();
        const timer = setInterval(() => late.push(-previous + (previous = performance.now()) - 1), 1);
        await run('floodTag', 8, 4_000_000);
        clearInterval(timer);
        return { value: percentile(Float64Array.from(late).sort(), 99) };
      },
      sendThenCompute: medianTime('sendThenCompute'),
      putToIdle: medianTime('putToIdle'),
      putToBlocked: medianTime('putToBlocked'),
      putToComputing: medianTime('putToComputing'),
      masked10: (run) => perReceive(run, 'masked10'),
      masked10000: (run) => perReceive(run, 'masked10000'),
      pending1000: (run) => perReceive(run, 'pending1000'),
      pending10000: (run) => perReceive(run, 'pending10000'),
    },
  };
}
