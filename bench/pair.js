// One end of a measurement. The client starts the server, and reports what it measured to its parent.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { on } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from './statistics.js';

/** V8 compiles for the first few hundred milliseconds, on a core that the other end needs. */
const FIRST_WARM_UP_MS = 1000;
const WARM_UP_MS = 150;
const MAX_LAPS = 2_000_000;
const MAX_LIFE_MS = 300_000;

const [role, text] = process.argv.slice(2);
const job = JSON.parse(text);
const other =
  role === 'client' ? fork(import.meta.filename, ['server', text], { serialization: 'advanced' }) : process;
const messages = on(other, 'message');
const channel = {
  tell: (value) => other.send({ value }),
  next: async () => (await messages.next()).value[0].value,
};
setTimeout(() => process.exit(124), MAX_LIFE_MS).unref();
process.on('disconnect', () => process.exit(0));
if (role === 'client') other.on('exit', () => process.exit(1));

const peer = await (await import(`./peers/${job.peer}.js`)).open(role, channel, job.options ?? {});
const buffers = new Map();

function cpuMicroseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/** In milliseconds. */
let pacedTrips = [];

/** A ping-pong with a pause before each request. */
function paced({ client, server }, gap) {
  const slowClient = async (data, into, count) => {
    for (let done = 0; done < count; done++) {
      const laps = new Float64Array(2);
      await sleep(gap).then(() => client(data, into, 1, laps));
      pacedTrips.push(laps[1] - laps[0]);
    }
  };
  return { client: slowClient, server };
}

/** Runs this end's half, and checks the last payload once the clock has stopped. */
async function runHalf({ work, size, count, pace }, laps) {
  if (!buffers.has(size))
    buffers.set(size, [Buffer.alloc(size, 'a payload of prime length 29.'), Buffer.alloc(size)]);
  const [data, into] = buffers.get(size);
  const half = pace ? paced(peer[pace.work], pace.gap) : peer[work];
  into.fill(0);
  half.prepare?.(data);
  // The server starts first, so that it is listening when the first message comes.
  if (role === 'client') await channel.next();
  else channel.tell('ready');
  const [cpu, start] = [cpuMicroseconds(), performance.now()];
  const received = await half[role](data, into, count, laps);
  const result = { milliseconds: performance.now() - start, cpu: cpuMicroseconds() - cpu };
  channel.tell(result);
  // A server that only serves memory has its data once the client says so.
  const theirs = await channel.next();
  const landed = received ?? half.landed?.(size);
  if (landed) assert(data.subarray(-landed.length).equals(landed), `${job.peer} ${work} damaged its payload`);
  return { ...result, cpu: result.cpu + theirs.cpu, busierCpu: Math.max(result.cpu, theirs.cpu) };
}

async function run(work, size, count, pace) {
  // Each entry is when a round trip ended.
  const laps = new Float64Array(work.startsWith('ping') ? count + 1 : 0).fill(1);
  channel.tell({ work, size, count, pace });
  return { ...(await runHalf({ work, size, count, pace }, laps)), laps };
}

async function measure({ work, size }, warmUp) {
  let count = 2;
  let trial = await run(work, size, count);
  for (
    const end = performance.now() + warmUp;
    performance.now() < end;
    trial = await run(work, size, count)
  ) {
    if (trial.milliseconds < WARM_UP_MS / 4) count = Math.min(count * 4, MAX_LAPS);
  }
  count = Math.min(
    Math.ceil((count * job.milliseconds) / trial.milliseconds) + 4,
    work.startsWith('ping') ? MAX_LAPS : Infinity,
  );
  const { milliseconds, cpu, laps } = await run(work, size, count);
  const messages = laps.length > 0 ? 2 * count : count;
  const oneWay = laps
    .subarray(1)
    .map((end, index) => ((end - laps[index]) * 1000) / 2)
    .sort();
  return {
    work,
    size,
    ...(laps.length > 0 && {
      mean: (milliseconds * 1000) / messages,
      p50: percentile(oneWay, 50),
      p99: percentile(oneWay, 99),
    }),
    rate: (messages * 1000) / milliseconds,
    cpu: cpu / messages,
  };
}

if (role === 'server') for (;;) await runHalf(await channel.next());

/** With `cpu`, the busier end's share of a core in percent, else the mean round trip in µs. */
async function sparse({ work, gap, count, cpu }) {
  await measure({ work, size: 8 }, FIRST_WARM_UP_MS);
  await run('paced', 8, 50, { work, gap: 10 });
  pacedTrips = [];
  const { busierCpu, milliseconds } = await run('paced', 8, count, { work, gap });
  return {
    value: cpu
      ? busierCpu / milliseconds / 10
      : (1000 * pacedTrips.reduce((sum, trip) => sum + trip)) / count,
  };
}

/** The mean one way, in µs, with no warm-up. */
async function cold({ work, coldMs }) {
  let [total, trips] = [0, 0];
  for (; total < coldMs; trips += 200) total += (await run(work, 8, 200)).milliseconds;
  return { value: (1000 * total) / trips / 2 };
}

function result(item, isFirst) {
  if (item.gap) return sparse(item);
  if (item.coldMs) return cold(item);
  return item.scenario
    ? peer.scenarios[item.scenario](run)
    : measure(item, isFirst ? FIRST_WARM_UP_MS : WARM_UP_MS);
}

const results = [];
for (const item of job.items) results.push(await result(item, results.length === 0));
other.removeAllListeners('exit').kill('SIGKILL');
process.send({ results, transports: peer.transports }, () => process.exit(0));
