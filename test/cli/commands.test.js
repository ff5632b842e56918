import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { createNamespace, hasNamespaces } from '../support/namespace.js';
import { cli, UCX_INFO } from './run.js';

const NO_UCX = { NODE_UCX_PREFIX: import.meta.dirname };

describe('every command', () => {
  test.each(['info', 'config', 'doctor', 'perf', 'run', 'generate'])(
    '%s has help that needs no UCX',
    async (name) => {
      const { code, stdout } = await cli([name, '--help'], { env: NO_UCX });
      expect(code).toBe(0);
      expect(stdout).toMatch(new RegExp(`^Usage:\\s+(ucx-ts )?${name}`));
    },
  );

  test.each([[[]], [['toString']], [['info', '--jsno']], [['config', 'one', 'two']]])(
    'the wrong command line %j exits with 2 and points to the help',
    async (args) => {
      expect(await cli(args)).toMatchObject({
        code: 2,
        stdout: '',
        stderr: expect.stringContaining('--help'),
      });
    },
  );

  test('a missing UCX exits with 1, as JSON too', async () => {
    const { code, json, stderr } = await cli(['info', '--json'], { env: NO_UCX });
    expect(code).toBe(1);
    expect(json.error.code).toBe('ERR_UCX_NOT_FOUND');
    expect(stderr).toContain('Install UCX');
  });
});

// Both programs open every device that they see, so they get a namespace with nothing but loopback.
describe.runIf(hasNamespaces)('info', () => {
  test('lists the transports, limits and version that ucx_info does', async () => {
    const namespace = await createNamespace();
    const { code, json } = await cli(['info', '--json'], { wrap: namespace.command() });
    const expected = namespace
      .run(UCX_INFO, '-d')
      .split('Transport: ')
      .slice(1)
      .map((section) => ({
        transport: /^\S+/.exec(section)[0],
        device: /Device: (\S+)/.exec(section)[1],
        type: /Type: (\S+)/.exec(section)[1],
        nanoseconds: Number(/latency: (\d+)/.exec(section)[1]),
        operations: section
          .match(/\b(am|put|get)_(short|bcopy|zcopy)(?=:)/g)
          .map((name) => name.toUpperCase())
          .sort(),
      }));
    expect(code).toBe(0);
    expect(expected.map(({ transport }) => transport)).toEqual(
      expect.arrayContaining(['posix', 'tcp', 'self']),
    );
    expect(
      json.transports.map(({ transport, device, type, latency, flags }) => ({
        transport,
        device,
        type,
        nanoseconds: Math.round(latency * 1e9),
        operations: flags.filter((flag) => /^(AM|PUT|GET)_(SHORT|.COPY)$/.test(flag)).sort(),
      })),
    ).toEqual(expected);
    expect(namespace.run(UCX_INFO, '-v')).toContain(json.version);
    expect(json.path).toMatch(/libucp\.so/);

    const { stdout } = await cli(['info'], { wrap: namespace.command() });
    expect(stdout).toMatch(/^posix +memory +intra-node .* messages, put, get, atomics$/m);
  });
});

describe('config', () => {
  test('has every setting that ucx_info prints, with its value', async () => {
    const env = { UCX_MM_FIFO_SIZE: '32', UCX_SYSV_FIFO_SIZE: '16', UCX_LOG_FILE: 'stderr' };
    const printed = execFileSync(UCX_INFO, ['-c'], { env: { ...process.env, ...env }, encoding: 'utf8' });
    const { json } = await cli(['config', '--json'], { env });
    const values = Object.fromEntries(json.settings.map(({ name, value }) => [name, value]));
    // The loader chooses three itself, and the last is shown in ticks of a clock that each process measures.
    const differ = ['MEM_EVENTS', 'HANDLE_ERRORS', 'DEBUG_SIGNO', 'DYNAMIC_TL_PROGRESS_FACTOR'];
    const expected = [...printed.matchAll(/^UCX_(\w+)=(.*)$/gm)].filter(([, name]) => !differ.includes(name));
    expect(expected.length).toBeGreaterThan(300);
    expect(values).toMatchObject(Object.fromEntries(expected.map(([, name, value]) => [name, value])));
    expect(values).toMatchObject({
      MM_FIFO_SIZE: '32',
      POSIX_FIFO_SIZE: '32',
      SYSV_FIFO_SIZE: '16',
      MEM_EVENTS: 'n',
    });
  });

  test('puts the exact name first, with its value, default, syntax and text', async () => {
    const { json } = await cli(['config', 'ucx_cma_seg_size', '--json'], {
      env: { UCX_SCOPY_SEG_SIZE: '64k' },
    });
    expect(json.settings[0]).toEqual({
      name: 'CMA_SEG_SIZE',
      value: '64k',
      default: '512K',
      syntax: expect.stringContaining('memory units'),
      text: expect.stringMatching(/segment/i),
      inherits: ['SCOPY_SEG_SIZE'],
    });
    expect((await cli(['config', 'nagle'])).stdout).toMatch(/^TCP_NODELAY=y$/m);
  });

  test('exits with 1 and suggests a name when nothing matches', async () => {
    expect(await cli(['config', 'RNDV_TRESH'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('RNDV_THRESH'),
    });
  });
});
