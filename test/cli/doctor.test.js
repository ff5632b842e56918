import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loaded } from 'ucx-ts/raw';
import { expect, onTestFinished, test } from 'vitest';
import { createNamespace, hasNamespaces } from '../support/namespace.js';
import { cli } from './run.js';

async function doctor(options, ...flags) {
  const { code, json } = await cli(['doctor', '--json', ...flags], options);
  return { code, ok: json.ok, ...Object.fromEntries(json.checks.map((check) => [check.name, check])) };
}

const finding = (status, message, remedy) => ({
  status,
  message: expect.stringMatching(message),
  ...(remedy && { remedy: expect.stringMatching(remedy) }),
});

test('a working machine passes, over shared memory', async () => {
  expect(await doctor()).toMatchObject({
    code: 0,
    ok: true,
    library: finding('ok', loaded().version),
    release: loaded().minor === 13 ? finding('warning', /abort/, /1\.22/) : { status: 'ok' },
    'cross-process-reads': { status: 'ok' },
    exchange: finding('ok', /verified/),
    transport: finding('ok', /posix|sysv/),
  });
});

test('without UCX it says what to install', async () => {
  const { code, stdout } = await cli(['doctor'], { env: { NODE_UCX_PREFIX: import.meta.dirname } });
  expect(code).toBe(1);
  expect(stdout).toMatch(/^failed +library .*Install UCX/s);
});

test('a fall-back to TCP is a warning that names the variable, and fails with --strict', async () => {
  expect(await doctor({ env: { UCX_TLS: 'tcp' } }, '--strict')).toMatchObject({
    code: 1,
    ok: false,
    exchange: { status: 'ok' },
    transport: finding('warning', /fall back to tcp/, /UCX_TLS=tcp/),
  });
});

test("a failed exchange comes with UCX's own words", async () => {
  expect(await doctor({ env: { UCX_TLS: 'nonesuch' } })).toMatchObject({
    code: 1,
    exchange: finding('failed', /nonesuch/),
  });
});

test.runIf(hasNamespaces)("a container's limits are each named with a remedy", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const denyReads = join(folder, 'deny-reads');
  execFileSync('gcc', [join(import.meta.dirname, 'deny-reads.c'), '-o', denyReads]);
  const namespace = await createNamespace();
  namespace.run('mount', '-t', 'tmpfs', '-o', 'size=64m', 'tmpfs', '/dev/shm');

  const found = await doctor({ wrap: namespace.command('prlimit', '--memlock=65536', denyReads) });
  expect(found).toMatchObject({
    code: 0,
    'shared-memory': finding('warning', /64 MiB free/, /--shm-size/),
    'locked-memory': finding(expect.stringMatching(/note|warning/), /64 KiB/, /ulimit -l/),
    'cross-process-reads': finding('warning', /cannot read/, /process_vm_readv|ptrace_scope/),
    exchange: { status: 'ok' },
  });
});
