import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { root } from '../../codegen/support.js';
import { lacksUcc, sortedLines, startJob } from '../../group/support.js';
import { startProgram } from '../../support/program.js';

async function linesOf(program) {
  const result = await program.exited;
  expect(result).toMatchObject({ code: 0, stderr: '' });
  return sortedLines(result.stdout);
}

describe.skipIf(lacksUcc)('the example', () => {
  test.each([
    ['k-means', /^15000 points around /],
    ['halo-exchange', /^heat [1-9]\d+\.\d+, checksum /],
  ])('%s gives on three ranks what it gives alone', async (name, line) => {
    const file = `dist/examples/${name}.js`;
    const alone = await linesOf(startProgram([process.execPath, file], { cwd: root }));
    expect(alone[0]).toMatch(line);
    expect(await linesOf(startJob(3, [file]))).toEqual(alone.map((text) => `[0] ${text}`));
  });

  test('training learns on three ranks what it learns alone', async () => {
    const file = 'dist/examples/training.js';
    const [alone] = await linesOf(startProgram([process.execPath, file], { cwd: root }));
    const [shared] = await linesOf(startJob(3, [file]));
    const [expected, got] = [alone, shared.slice('[0] '.length)].map((line) => JSON.parse(line));
    expect(expected.accuracy).toBeGreaterThan(0.95);
    // Sums in another order round in another way.
    expect(got).toEqual({
      ...expected,
      weights: expected.weights.map((weight) => expect.closeTo(weight, 9)),
    });
  });

  test('of docs/groups.md prints what it says', async () => {
    const [, source, prints] = /```js\n(.*?prints: (.*?)\n.*?)```/s.exec(
      readFileSync(`${root}/docs/groups.md`, 'utf8'),
    );
    const program = startProgram([process.execPath, '--input-type=module', '--eval', source], { cwd: root });
    expect(await linesOf(program)).toEqual([prints]);
  });

  test('arrow-shuffle gives each rank what one process works out alone', async () => {
    const ranks = Array.from({ length: 4 }, () => ({ orders: 0, customers: new Set(), amount: 0 }));
    for (let order = 0; order < 400_000; order++) {
      const customer = order % 997;
      const owner = ranks[customer % ranks.length];
      owner.orders++;
      owner.customers.add(customer);
      owner.amount += order % 100;
    }
    expect(await linesOf(startJob(4, ['dist/examples/arrow-shuffle.js']))).toEqual(
      ranks.map(
        ({ orders, customers, amount }, rank) =>
          `[${rank}] ${orders} orders, ${customers.size} customers, amount ${amount}`,
      ),
    );
  });
});
