import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { startProgram } from '../support/program.js';

const FOLDER = fileURLToPath(new URL('../../examples/', import.meta.url));

/** Its children share its output, so this also waits until each of them has ended. */
async function linesOf(name, stderr = '') {
  const result = await startProgram([process.execPath, `${FOLDER}../dist/examples/${name}.js`]).exited;
  expect(result).toMatchObject({ code: 0, stderr });
  return result.stdout.trimEnd().split('\n');
}

test('the process pool finishes every job although a child is killed', async () => {
  // UCX may log the death.
  expect(await linesOf('process-pool', expect.any(String))).toEqual([
    'job 3 lost its process, and runs again',
    'results: 0 1 4 9 16 25 36 49',
  ]);
});

test('the key-value store loses none of the 150 updates of each of four clients', async () => {
  expect(await linesOf('key-value-store')).toEqual(['apples: 200', 'pears: 200', 'plums: 200', 'total: 600']);
});

test('the block transfer moves every block, then notifies', async () => {
  const [held, ...rest] = await linesOf('block-transfer');
  expect(held).toMatch(/^prefill holds 400 blocks: [\da-f]{64}$/);
  expect(rest).toEqual([held.replace('prefill holds', 'decode read'), 'prefill frees request 7']);
});

test('the shared tensors are changed in place by the other process', async () => {
  expect(await linesOf('shared-tensors')).toEqual(
    [1, 2, 3, 4].map((batch) => `batch ${batch}: sum ${2 * batch * 2 ** 20}`),
  );
});

test('the examples import only the public package, Node, Arrow and birpc', () => {
  const imports = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.ts'))
    .flatMap((name) => [...readFileSync(FOLDER + name, 'utf8').matchAll(/ from '(.+)';/g)])
    .map(([, specifier]) => specifier)
    .filter((specifier) => !/^(node:|ucx-ts(\/\w+)?$)/.test(specifier));
  expect(new Set(imports)).toEqual(new Set(['apache-arrow', 'birpc']));
});
