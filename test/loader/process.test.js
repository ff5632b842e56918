// Loading UCX must leave the Node process as it was. Each case gets a process of its own.
import { describe, expect, test } from 'vitest';
import { prefix, runModule } from '../codegen/support.js';

const OURS = ['UCX_MEM_EVENTS', 'UCX_HANDLE_ERRORS', 'UCX_DEBUG_SIGNO', 'UCX_LOG_FILE'];
const PRELUDE = `
  import koffi from 'koffi';
  import * as raw from 'ucx-ts/raw';
  const libc = koffi.load(null);
  function useUcx(features = raw.UCP_FEATURE_TAG) {
    const context = [null];
    if (raw.ucp_init(raw.ucp_params_t.create({ features }), null, context) !== raw.UCS_OK) throw new Error('ucp_init');
    raw.ucp_cleanup(context[0]);
  }`;

function run(source, env = {}) {
  const unset = Object.fromEntries(OURS.map((name) => [name, undefined]));
  return runModule(`${PRELUDE}\n${source}`, { env: { ...unset, NODE_UCX_PREFIX: prefix, ...env } });
}

function expectOutput({ stdout, stderr, status }, expected) {
  expect({ stdout, stderr, status }).toEqual({ stdout: `${expected}\n`, stderr: '', status: 0 });
}

test('importing, and making a record that every release shares, loads nothing', () => {
  const result = run(`
    const { readFileSync } = await import('node:fs');
    const isMapped = () => /libuc[pstm]\\.so/.test(readFileSync('/proc/self/maps', 'utf8'));
    raw.ucp_request_param_t.create({ flags: raw.ucp_request_param_t.offsets.flags });
    console.log(isMapped(), raw.loaded() && isMapped());`);
  expectOutput(result, 'false true');
});

test('a UCX that is older than the bindings prints no warning', () => {
  expectOutput(run("useUcx(); console.log('quiet');"), 'quiet');
});

test('the heap survives when a mapping keeps it from growing', () => {
  const result = run(`
    const sbrk = libc.func('uintptr_t sbrk(intptr_t)');
    const mmap = libc.func('intptr_t mmap(uintptr_t, size_t, int, int, int, long)');
    const PRIVATE_ANONYMOUS_FIXED_NOREPLACE = 0x100022;
    // The heap may grow between the two calls.
    const isWalled = [1, 2, 3, 4, 5].some(() => {
      const wall = Math.ceil(sbrk(0) / 4096) * 4096;
      return mmap(wall, 4096, 0, PRIVATE_ANONYMOUS_FIXED_NOREPLACE, -1, 0) === wall;
    });
    useUcx();
    console.log(isWalled, raw.ucm_global_opts.read().enable_events);`);
  expectOutput(result, 'true 0');
});

describe('signals', () => {
  test('keep their handlers', () => {
    const result = run(`
      const sigaction = libc.func('int sigaction(int, void *, void *)');
      const handlers = () => Array.from({ length: 31 }, (_, index) => {
        const action = new BigUint64Array(32);
        sigaction(index + 1, null, action);
        return action[0];
      }).join();
      const before = handlers();
      useUcx();
      console.log(handlers() === before);`);
    expectOutput(result, 'true');
  });

  test('SIGHUP still ends the process', () => {
    expect(run("useUcx(); process.kill(process.pid, 'SIGHUP'); setTimeout(() => {}, 10_000);").signal).toBe(
      'SIGHUP',
    );
  });

  test('a WebAssembly trap is still an exception', () => {
    // A module whose one function reads past the end of its memory.
    const module = '0061736d010000000105016000017f030201000503010001070501016600000a09010700417f2802000b';
    const result = run(`
      useUcx();
      const { f } = new WebAssembly.Instance(new WebAssembly.Module(Buffer.from('${module}', 'hex'))).exports;
      try { f(); } catch (error) { console.log(error.name); }`);
    expectOutput(result, 'RuntimeError');
  });
});

describe('the environment', () => {
  test("sends UCX's log to stderr", () => {
    const { stdout, stderr } = run('useUcx();', { UCX_LOG_LEVEL: 'info' });
    expect(stdout).toBe('');
    expect(stderr).toMatch(/UCX +INFO/);
  });

  test("lets the user's own setting win, and stay", () => {
    const { stdout } = run('useUcx(); console.log(process.env.UCX_LOG_FILE);', {
      UCX_LOG_LEVEL: 'info',
      UCX_LOG_FILE: 'stdout',
    });
    expect(stdout).toMatch(/UCX +INFO/);
    expect(stdout).toMatch(/^stdout$/m);
  });

  test('of a child is unchanged', () => {
    const result = run(`
      const { execFileSync } = await import('node:child_process');
      const inherited = () => execFileSync('env', { encoding: 'utf8' });
      const before = inherited();
      useUcx();
      console.log(inherited() === before);`);
    expectOutput(result, 'true');
  });
});

describe('worker threads', () => {
  // Only the threads import koffi and UCX, so nothing else keeps either mapped.
  const inThreads = (count, body, after) =>
    runModule(
      `import { once } from 'node:events';
      import { readFileSync } from 'node:fs';
      import { Worker } from 'node:worker_threads';
      const gate = new Int32Array(new SharedArrayBuffer(4));
      const source = ${JSON.stringify(`
        const { workerData: gate } = await import('node:worker_threads');
        const raw = await import('${import.meta.resolve('ucx-ts/raw')}');
        Atomics.add(gate, 0, 1);
        while (Atomics.load(gate, 0) < ${count}) Atomics.wait(gate, 0, Atomics.load(gate, 0), 1);
        ${body}`)};
      const start = () => new Worker(new URL('data:text/javascript,' + encodeURIComponent(source)), { workerData: gate, execArgv: [] });
      const codes = await Promise.all(Array.from({ length: ${count} }, () => once(start(), 'exit')));
      console.log(codes.join(), ${after});`,
      { env: { ...Object.fromEntries(OURS.map((name) => [name, undefined])), NODE_UCX_PREFIX: prefix } },
    );

  test('load at the same moment, with the defaults in force and gone afterwards', () => {
    const body = 'process.exitCode = raw.ucm_global_opts.read().enable_events;';
    const result = inThreads(6, body, `${JSON.stringify(OURS)}.filter((name) => name in process.env).length`);
    expectOutput(result, '0,0,0,0,0,0 0');
  });

  test('leave koffi and UCX mapped when they end', () => {
    const mapped =
      "['koffi.node', 'libucp.so'].map((file) => readFileSync('/proc/self/maps', 'utf8').includes(file)).join()";
    expectOutput(inThreads(1, 'raw.loaded();', mapped), '0 true,true');
  });
});
