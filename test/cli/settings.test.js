import { join } from 'node:path';
import { expect, test } from 'vitest';
import { normalizeSettings } from '../../dist/src/common/settings/settings.js';
import { CLEAN_EXIT, startChild } from '../support/child.js';

test('the ordinary spellings of names and values work', () => {
  const config = {
    tls: 'sm',
    UCX_MM_ERROR_HANDLING: true,
    ucx_tcp_nodelay: false,
    POSIX_FIFO_SIZE: 8,
    RNDV_THRESH: Infinity,
  };
  expect(Object.fromEntries(normalizeSettings(config))).toEqual({
    TLS: 'sm',
    MM_ERROR_HANDLING: 'y',
    TCP_NODELAY: 'n',
    POSIX_FIFO_SIZE: '8',
    RNDV_THRESH: 'inf',
  });
});

test('a typo gets the nearest name, and a bad value the syntax', () => {
  expect(() => normalizeSettings({ TSL: 'sm' })).toThrow(/has no setting 'TSL'\. Did you mean TLS\?/);
  expect(() => normalizeSettings({ RNDV_THRESH: 'big' })).toThrow(
    /RNDV_THRESH takes .*memory units.*; got 'big'/,
  );
  expect(() => normalizeSettings({ TLS: 'sm\0tcp' })).toThrow(RangeError);
  expect(() => normalizeSettings({ TLS: { sm: true } })).toThrow(TypeError);
  expect(() => normalizeSettings(new Map([['TLS', 'sm']]))).toThrow(TypeError);
});

const SETTINGS = join(import.meta.dirname, '../../dist/src/common/settings/settings.js');

test('no value makes a parser print or crash', async () => {
  const child = startChild(({ args, require, assert }) => {
    const { listSettings, normalizeSettings } = require(args);
    const onePerSyntax = new Map(listSettings().map(({ name, syntax }) => [syntax, name]));
    for (const name of onePerSyntax.values()) {
      for (const value of [
        '',
        'zz',
        'a:b:c',
        ',',
        ':',
        '-1',
        '1-',
        '^',
        '[1-',
        '9'.repeat(3000),
        'a,'.repeat(300),
      ]) {
        try {
          normalizeSettings({ [name]: value });
        } catch (error) {
          assert.ok(error instanceof RangeError, error);
        }
      }
    }
  }, SETTINGS);
  expect(await child.exited).toEqual(CLEAN_EXIT);
});

test('an empty config does not even load UCX', async () => {
  const body = ({ args, require, assert }) => assert.equal(require(args).normalizeSettings({}).size, 0);
  expect(await startChild(body, SETTINGS, { env: { NODE_UCX_PREFIX: import.meta.dirname } }).exited).toEqual(
    CLEAN_EXIT,
  );
});
