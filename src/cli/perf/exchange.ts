// What the two ends of `ucx-ts perf` say to each other. The client asks for each step, and times it.
import type { Endpoint, Worker } from '../../api/index.ts';

const DATA_TAG = 1;
const DONE_TAG = 2;
const LATENCY_BYTES = 8;
const BANDWIDTH_BYTES = 1024 * 1024;
/** Large messages in flight at once. */
const LANES = 4;
const STEP_MS = 40;
/** V8 compiles for about this long, on a core that the other process needs. */
const WARM_UP_STEPS = 15;
const MAX_STEP_COUNT = 200_000;

const ECHO = 1;
const SINK = 2;

export interface Result {
  /** One way, in microseconds. */
  latency: { bytes: number; p50: number; p99: number };
  bandwidth: { bytes: number; bytesPerSecond: number };
}

function payload(length: number, count: number): Buffer {
  return Buffer.alloc(length, `${count}: ucx-ts `);
}

async function inLanes(count: number, step: () => Promise<unknown>): Promise<void> {
  let left = count;
  const lane = async (): Promise<void> => {
    while (left-- > 0) await step();
  };
  await Promise.all(Array.from({ length: LANES }, lane));
}

/** Answers one client's steps until it closes. */
export async function serve(worker: Worker, client: Endpoint): Promise<void> {
  const small = { into: Buffer.alloc(LATENCY_BYTES), until: client };
  const large = { into: Buffer.alloc(BANDWIDTH_BYTES), until: client };
  for await (const request of client) {
    const [kind, count] = [request.readUInt32LE(0), request.readUInt32LE(4)];
    if (kind === ECHO) {
      for (let left = count; left > 0; left--)
        await client.sendTag(DATA_TAG, (await worker.receiveTag(DATA_TAG, small)).data);
    } else {
      await inLanes(count, () => worker.receiveTag(DATA_TAG, large));
      await client.sendTag(DONE_TAG, Buffer.alloc(0));
      await client.send(Buffer.of(Number(large.into.equals(payload(BANDWIDTH_BYTES, count)))));
    }
  }
}

/** A step gives its samples. */
type Step = (worker: Worker, server: Endpoint, count: number) => Promise<number[]>;

const echo: Step = async (worker, server, count) => {
  const data = payload(LATENCY_BYTES, count);
  const options = { into: Buffer.alloc(LATENCY_BYTES), until: server };
  const laps = new Float64Array(count + 1);
  await server.send(Uint32Array.of(ECHO, count));
  laps[0] = performance.now();
  for (let lap = 1; lap <= count; lap++) {
    await server.sendTag(DATA_TAG, data);
    await worker.receiveTag(DATA_TAG, options);
    laps[lap] = performance.now();
  }
  if (!options.into.equals(data)) throw new Error('A small message came back damaged');
  return Array.from(laps.subarray(1), (end, lap) => ((end - laps[lap]!) * 1000) / 2);
};

const sink: Step = async (worker, server, count) => {
  const data = payload(BANDWIDTH_BYTES, count);
  await server.send(Uint32Array.of(SINK, count));
  const start = performance.now();
  await inLanes(count, () => server.sendTag(DATA_TAG, data));
  await worker.receiveTag(DONE_TAG, { until: server });
  const seconds = (performance.now() - start) / 1000;
  if ((await server.receive())[0] !== 1) throw new Error('A large message arrived damaged');
  return [(count * BANDWIDTH_BYTES) / seconds];
};

/** Measures for about `seconds`, and tells `onProgress` what it is at and what share of that is done. */
export async function measure(
  worker: Worker,
  server: Endpoint,
  seconds: number,
  onProgress: (what: string, share: number) => void,
): Promise<Result> {
  const percentiles = async (what: string, step: Step): Promise<[p50: number, p99: number]> => {
    const steps = WARM_UP_STEPS + Math.ceil((seconds * 500) / STEP_MS);
    const p50s: number[] = [];
    const p99s: number[] = [];
    for (let done = 0, count = LANES; done < steps; done++) {
      onProgress(what, done / steps);
      const start = performance.now();
      const samples = await step(worker, server, count);
      count = Math.min(Math.ceil((count * STEP_MS) / (performance.now() - start)), MAX_STEP_COUNT);
      if (done < WARM_UP_STEPS) continue;
      const [p50, p99] = ranked(samples, [50, 99]);
      p50s.push(p50!);
      p99s.push(p99!);
    }
    return [ranked(p50s, [50])[0]!, ranked(p99s, [50])[0]!];
  };
  const [p50, p99] = await percentiles('latency', echo);
  const [bytesPerSecond] = await percentiles('bandwidth', sink);
  return {
    latency: { bytes: LATENCY_BYTES, p50, p99 },
    bandwidth: { bytes: BANDWIDTH_BYTES, bytesPerSecond },
  };
}

function ranked(samples: number[], ranks: number[]): number[] {
  const sorted = Float64Array.from(samples).sort();
  return ranks.map((rank) => sorted[Math.floor((sorted.length * rank) / 100)]!);
}
