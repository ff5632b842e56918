import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const node = (script, args, input) =>
  spawnSync(process.execPath, [join(import.meta.dirname, '../../bench', script), ...args], {
    encoding: 'utf8',
    input,
  });

test('the benchmark measures the charted rows, and the chart is drawn from its JSON', () => {
  const only =
    '^latency: (ucx_perftest|messages|Unix socket(, polling)?|zeromq.js|.*busy loops)$|in the first 100 ms';
  const { status, stdout, stderr } = node('main.js', [
    '--json',
    '--rounds',
    '1',
    '--milliseconds',
    '10',
    '--size',
    '8',
    '--only',
    only,
  ]);
  expect(status, stderr).toBe(0);
  const { rows, targets } = JSON.parse(stdout);
  expect(rows.filter(({ p50, p99 }) => p50?.median > 0 && p99.median > 0)).toHaveLength(7);
  expect(targets).toHaveLength(5);
  expect(node('chart.js', [], stdout).stdout.match(/[\d.] µs</g)).toHaveLength(9);
});
