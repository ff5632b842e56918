import { expect, test } from 'vitest';
import { startProgram } from '../support/program.js';
import { cli, CLI } from './run.js';

test('on one machine it prints the version, the transport and both figures', async () => {
  const { code, stdout, stderr } = await cli(['perf', '--quick']);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(
    /^UCX +1\.\d+.*\ntransport +(sysv|posix).*\nlatency +[\d.]+ µs.*\nbandwidth +[\d.]+ \w+\/s.*\ndata +verified\n$/,
  );
});

test('a client measures against a server, which then exits', async () => {
  const env = { UCX_TLS: 'tcp' };
  const server = startProgram([...CLI, 'perf', '--server', '127.0.0.1:0'], { env });
  const [, port] = await server.printed(/port (\d+)/);
  const { json } = await cli(['perf', '--client', `127.0.0.1:${port}`, '--quick', '--json'], { env });
  expect(json.transports).toEqual(['tcp']);
  expect(json.latency.p99).toBeGreaterThanOrEqual(json.latency.p50);
  expect(json.bandwidth.bytesPerSecond).toBeGreaterThan(0);
  expect((await server.exited).code).toBe(0);
  expect(await cli(['perf', '--client', `127.0.0.1:${port}`])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('cannot be reached'),
  });
});

test.each([['--client'], ['localhost'], ['--server', 'localhost:99999']])(
  'a role without a usable host is a wrong command line (%s)',
  async (...args) => {
    expect((await cli(['perf', ...args])).code).toBe(2);
  },
);
