import { describe, expect, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

const SEEDS = Array.from({ length: Number(process.env.ANY_ORDER_SEEDS ?? 3) }, (_, index) => index + 1);

const FULL_SOCKETS = ['small sockets', { TLS: 'tcp', TCP_SNDBUF: '16k' }];

// As on a server with more than 128 connections, the keep-alive rests among the endpoints between its rounds.
const RESTING_KEEP_ALIVE = [
  'shared memory with a busy keep-alive',
  { KEEPALIVE_INTERVAL: '5ms', KEEPALIVE_NUM_EPS: '2' },
];

describe.each([...TRANSPORTS, FULL_SOCKETS, RESTING_KEEP_ALIVE])('over %s', (_name, config) => {
  test.each(SEEDS)('random calls in any order neither crash nor hang (seed %i)', async (seed) => {
    const child = startChild(({ args, require }) => require('../failure/any-order.js').run(args), {
      config,
      seed,
      runs: 40,
    });
    await expectSuccess(child);
    // UCX warns of what forced closes leave behind, but must never find a call of ours wrong. Attaching the
    // memory of a worker that has just closed is "Invalid argument" too.
    expect(child.output.stderr).not.toMatch(/^(?!.*shmat).*invalid/im);
  });
});
