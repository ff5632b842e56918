// What a ucx.conf means is what UCX's own ucx_info prints.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fromUtf8, parseConf } from '../../../dist/src/common/settings/conf-file.js';
import { misreadingsOf } from '../../../dist/src/common/settings/misreadings.js';
import { installDebianUcx } from '../../../scripts/setup/ucx.js';
import { cli, UCX_INFO } from '../../cli/run.js';

function withConf(content) {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'ucx.conf'), content);
  return { path: join(folder, 'ucx.conf'), env: { UCX_CONFIG_DIR: folder, UCX_MEM_EVENTS: 'n' } };
}

const KEY = 'UCX_POSIX_DIR';
// ucx_info cuts a long value as it prints, so most of the line is spaces.
const filling = (length) => `${`${KEY}=`.padEnd(190)}/`.padEnd(length, 'x');

test.each([
  ['spaces and comments', `# one\n ; two\n\n${KEY} = /a b ; three\n`, []],
  ['a colon, and no last line end', `${KEY}: /a=b`, []],
  ['a BOM and CRLF', `\ufeff${KEY}=/é\r\n\r\n`, []],
  ['an indented line after a section', `${KEY}=/a\n[mine]\n  ${KEY}=/b\n`, []],
  ["another machine's section", `${KEY}=/a\n[other]\nCPU model=none\n${KEY}=/b\n`, []],
  ['a line before its condition', `[other]\n${KEY}=/a\nCPU model=none\n`, []],
  ['the longest line', `${filling(199)}\n`, []],
  ['a longer line', `\n${filling(230)}\n`, [[2, 'cut']]],
  ['a long comment', `${'#'.repeat(199)}${KEY}=/a\n`, [[1, 'cut']]],
  ['double quotes', `\n${KEY}="/a"\n`, [[2, 'quotes']]],
  ['single quotes', `${KEY}='/a'\r\n`, [[1, 'quotes']]],
  ['# after a value', `${KEY}=/a # mine\n`, [[1, 'comment']]],
  ['; with no space', `${KEY}=/a;mine\n`, [[1, 'comment']]],
  ['carriage returns alone', `${KEY}=/a\rUCX_TLS=sm\r`, [[1, 'carriage return']]],
  ['an indented setting', `${KEY}=/a\n\n  UCX_TLS=sm ; mine\n`, [[3, 'indented']]],
  ["a shell's export", `export ${KEY}=/a\n`, [[1, 'ignores']]],
  ['no prefix', 'POSIX_DIR=/a\n', [[1, 'ignores']]],
  ['a second BOM', `\n\ufeff${KEY}=/a\n`, [[2, 'ignores']]],
  ['no equals sign', `${KEY} /a\n`, [[1, 'no setting']]],
  ['UTF-16', Buffer.from(`\ufeff${KEY}=/a\r\nUCX_TLS=sm\r\n`, 'utf16le'), [[1, 'UTF-16']]],
])('%s: read as UCX does', (_name, content, expected) => {
  const env = { ...process.env, ...withConf(content).env };
  const printed = execFileSync(UCX_INFO, ['-c'], { env, encoding: 'utf8' });
  const lines = parseConf(Buffer.from(content));
  const value = lines.findLast(({ key, isConditional }) => key === KEY && !isConditional)?.value;
  expect(fromUtf8(value ?? '/dev/shm')).toBe(printed.match(`\n${KEY}=([^\n]*)`)[1]);
  expect(misreadingsOf(lines).map(({ line, reason }) => [line, reason])).toEqual(
    expected.map(([line, words]) => [line, expect.stringContaining(words)]),
  );
});

test.each([
  ['the UCX under test', () => process.env.NODE_UCX_PREFIX],
  ["Debian's UCX", installDebianUcx],
])('on %s, config and doctor give the same value and name the same lines', async (_name, prefix) => {
  const { path, env } = withConf(
    '\ufeffUCX_NET_DEVICES=lo ; mine\r\nUCX_TCP_NODELAY="n"\r\nUCX_RNDV_THRESH=big\r\n',
  );
  const options = { env: { ...env, UCX_NET_DEVICES: undefined, NODE_UCX_PREFIX: prefix() } };
  const config = await cli(['config', 'NET_DEVICES', '--json'], options);
  const { checks } = (await cli(['doctor', '--json'], options)).json;
  const check = (wanted) => checks.find(({ name }) => name === wanted);
  expect([config.json.settings[0].value, check('devices').message]).toEqual(['lo', 'NET_DEVICES is lo.']);

  const reasons = [
    `UCX_RNDV_THRESH in ${path}:3 has a bad value`,
    `UCX misreads ${path}:2: the quotes are part of the value "n"`,
  ];
  expect(config.json.problems.map(({ reason }) => reason)).toEqual(reasons);
  expect(config.stderr).toContain(`${reasons[1]}. Remove them.`);
  expect(check('settings')).toMatchObject({ status: 'failed', message: `${reasons.join('.\n')}.` });
});
