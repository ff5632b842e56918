import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { MIB } from '../support/data.js';
import { startProgram } from '../support/program.js';

const FOLDER = fileURLToPath(new URL('../../examples/', import.meta.url));

/** Its children share its output, so this also waits until each of them has ended. */
async function linesOf(name) {
  const result = await startProgram([process.execPath, `${FOLDER}${name}.js`]).exited;
  expect(result).toMatchObject({ code: 0, stderr: '' });
  return result.stdout.trimEnd().split('\n');
}

test('rpc answers, refuses an oversize body, gives up at a deadline, and goes on', async () => {
  expect(await linesOf('rpc')).toEqual([
    expect.stringMatching(/^serving a client over (sysv|posix)$/),
    `sha256: ${createHash('sha256').update('x'.repeat(MIB)).digest('hex')}`,
    `oversize: Error: ${64 * MIB} bytes is too large`,
    'slow: TimeoutError',
    'upper: STILL CONNECTED',
  ]);
});

test('the key-value store loses none of the 150 updates of each of four clients', async () => {
  expect(await linesOf('key-value-store')).toEqual(['apples: 200', 'pears: 200', 'plums: 200', 'total: 600']);
});

test('the block transfer moves every block, then notifies', async () => {
  const [held, ...rest] = await linesOf('block-transfer');
  expect(held).toMatch(/^producer holds 400 blocks: [\da-f]{64}$/);
  expect(rest).toEqual([held.replace('producer holds', 'consumer read'), 'producer frees request 7']);
});

test('the examples import only the public package, Node and Arrow', () => {
  const imports = readdirSync(FOLDER)
    .filter((name) => name.endsWith('.js') && !name.startsWith('libfabric'))
    .flatMap((name) => [...readFileSync(FOLDER + name, 'utf8').matchAll(/ from '(.+)';/g)])
    .map(([, specifier]) => specifier)
    .filter((specifier) => !specifier.startsWith('node:'));
  expect(new Set(imports)).toEqual(new Set(['ucx-ts', 'ucx-ts/group', 'apache-arrow']));
});
