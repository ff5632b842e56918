// The `ucx-ts run` command.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { startProgram } from '../support/program.js';
import { CLI, script, sortedLines, startJob } from './support.js';

const FOREVER = 'setTimeout(() => {}, 50_000);';

test('prefixes whole lines by rank, passes arguments on, and gives rank 0 the input', async () => {
  const source = `process.stdout.write('a');
    console.error(process.env.WORLD_SIZE, process.argv[1]);
    process.stdout.write('b\\n' + fs.readFileSync(0, 'utf8') + 'end');`;
  const job = startJob(2, ['--eval', source, '--', '-n']);
  job.stdin.end('typed ');
  const { code, stdout, stderr } = await job.exited;
  expect([code, sortedLines(stdout), sortedLines(stderr)]).toEqual([
    0,
    ['[0] ab', '[0] typed end', '[1] ab', '[1] end'],
    ['[0] 2 -n', '[1] 2 -n'],
  ]);
});

test("ends all ranks when one fails, and exits with that rank's status", async () => {
  const { code, stderr } = await startJob(3, [
    '--eval',
    `if (process.env.RANK === '1') process.exit(7); ${FOREVER}`,
  ]).exited;
  expect([code, stderr]).toEqual([7, 'ucx-ts run: rank 1 exited with status 7\n']);
});

test('shows a line that has no end yet, and starts a new one for another rank', async () => {
  const source = `if (process.env.RANK === '0') {
      process.stdout.write('\\r1 of 2');
      process.stdin.once('data', () => process.stdout.write('\\r2 of 2'));
    } else {
      process.once('SIGUSR2', () => console.log('other'));
      console.error('pid', process.pid);
      ${FOREVER}
    }`;
  const job = startJob(2, ['--eval', source]);
  await job.printed(/1 of 2/);
  job.stdin.write('go');
  await job.printed(/2 of 2/);
  process.kill(Number((await job.printed(/pid (\d+)\n/))[1]), 'SIGUSR2');
  await job.printed(/other\n/);
  expect(job.output.stdout).toBe('\r[0] 1 of 2\r[0] 2 of 2\n[1] other\n');
});

test('tells the others at once of a rank that exits without joining', async () => {
  const { code, stderr } = await startJob(2, script(`if (process.env.RANK === '0') await joinGroup();`))
    .exited;
  expect([code, stderr]).toEqual([1, expect.stringContaining('rank 1 has exited without joining')]);
});

test('passes signals on', async () => {
  const job = startJob(2, [
    '--eval',
    `process.on('SIGUSR2', () => console.log('signalled')); console.log('ready'); ${FOREVER}`,
  ]);
  await job.printed(/ready[^]*ready/);
  process.kill(job.pid, 'SIGUSR2');
  await job.printed(/signalled[^]*signalled/);
  process.kill(job.pid, 'SIGINT');
  expect(await job.exited).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('was ended by SIGINT'),
  });
});

test('leaves no rank behind when it is killed', async () => {
  const job = startJob(2, ['--eval', `console.log('pid', process.pid); ${FOREVER}`]);
  const [, ...pids] = await job.printed(/pid (\d+)\n[^]*pid (\d+)\n/);
  process.kill(job.pid, 'SIGKILL');
  // An orphan that nobody has reaped yet has no command line.
  const isRunning = (pid) => existsSync(`/proc/${pid}`) && readFileSync(`/proc/${pid}/cmdline`).length > 0;
  await vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 20_000);
});

test.each([
  [['a.js'], 'with -n N'],
  [['-n', '0', 'a.js'], "got '0'"],
  [['-n2'], 'which script'],
])('refuses %j', async (args, message) => {
  expect(await startProgram([process.execPath, CLI, 'run', ...args]).exited).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
