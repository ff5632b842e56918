// ucx-ts/net and ucx-ts/channel beside what Node has. Each figure is the mean time of a request and its answer.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';

const GROUP = 'adapters';
const TIMEOUT_MS = 60_000;

/** The work, its kind in pair.js, Node's own way, and how many times faster ours must be. */
const COMPARISONS = [
  ['keep-alive HTTP', 'smallHttp', 'Unix socket', 1],
  ['HTTP with 4 MiB bodies', 'largeHttp', 'Unix socket', 1.5],
  ['a small object', 'smallValue', 'child_process', 2],
  ['a 4 MiB Float32Array', 'largeValue', 'child_process', 4],
];

async function runner({ work, way, milliseconds }) {
  const args = [join(import.meta.dirname, 'pair.js'), work, way, milliseconds];
  const { stdout } = await promisify(execFile)(process.execPath, args, { timeout: TIMEOUT_MS });
  return { results: [{ value: Number(stdout) }] };
}

export const ADAPTER_PLAN = COMPARISONS.flatMap(([name, work, rival]) =>
  ['ucx-ts', rival].map((way) => ({
    group: GROUP,
    name: `${name}, ${way}`,
    unit: 'µs',
    runner,
    work,
    way,
    items: [{}],
  })),
);

export const ADAPTER_TARGETS = COMPARISONS.map(([name, , rival, min]) => [
  `${name}: times faster than ${rival}`,
  [GROUP, `${name}, ${rival}`, undefined, 'value'],
  [GROUP, `${name}, ucx-ts`, undefined, 'value'],
  { min },
]);
