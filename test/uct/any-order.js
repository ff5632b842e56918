import { expect, test } from 'vitest';
import { startChild } from '../support/child.js';

async function callAtRandom({ args: { options, seed, steps }, require, report, assert }) {
  const { openInterface } = require('ucx-ts/uct');
  let state = seed;
  const below = (limit) =>
    (((state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32) * limit) | 0;
  const oneOf = (choices) => choices[below(choices.length)];
  const made = { iface: [], endpoint: [], region: [], remote: [] };
  // Mostly the latest few, so that calls meet on the same objects, and closed ones stay in play for a while.
  const recent = (kind) => oneOf(made[kind].slice(-3));
  const add = (kind, object) => (made[kind].push(object), object);
  const bytes = () => Buffer.alloc(oneOf([0, 1, 8, 70, 4000, 8000, 60_000, 1 << 20]));
  const data = () => (below(4) === 0 ? Array.from({ length: below(8) }, bytes) : bytes());
  const signal = () => (below(6) === 0 ? AbortSignal.timeout(below(2)) : undefined);
  const how = () => ({ method: oneOf([undefined, undefined, 'short', 'bcopy', 'zcopy']), signal: signal() });

  function open() {
    const iface = add('iface', openInterface({ ...options, progress: oneOf(['adaptive', 'event']) }));
    if (iface.info.flags.includes('AM_BCOPY')) iface.onActive(0, () => below(200) === 0 && step());
    return iface;
  }
  function connect() {
    const [from, to] = [recent('iface'), recent('iface')];
    const { flags } = from.info;
    let endpoint;
    if (flags.includes('CONNECT_TO_EP') && (below(2) === 0 || !flags.includes('CONNECT_TO_IFACE'))) {
      endpoint = add('endpoint', from.createEndpoint());
      const other = add('endpoint', to.createEndpoint());
      endpoint.connect({ address: other.address });
      if (below(8) > 0) other.connect({ address: endpoint.address });
    } else {
      endpoint = add('endpoint', from.connect({ address: to.address }));
    }
    add('remote', endpoint.openRemote(add('region', to.allocate(2 << 20)).key));
  }
  const send = () =>
    recent('endpoint')?.sendActive(0, data(), { ...how(), header: oneOf([undefined, Buffer.alloc(9)]) });
  const close = (kind) => () => recent(kind)?.close({ timeout: oneOf([0, 0, 20]) });
  const weighted = [
    [2, () => (made.iface.length > 3 && below(2) === 0 ? made.iface.at(-4).close({ timeout: 0 }) : open())],
    [10, connect],
    [30, send],
    [3, () => Promise.allSettled(Array.from({ length: 400 }, send))],
    [15, () => recent('remote')?.[oneOf(['put', 'get'])](data(), below(4096), how())],
    [
      6,
      () =>
        recent('remote')?.[oneOf(['add', 'fetchAdd', 'swap', 'xor'])](below(64) * 4, 1, {
          bits: oneOf([32, 64]),
        }),
    ],
    [12, () => recent('endpoint')?.[oneOf(['flush', 'fence', 'purge', 'check'])]({ signal: signal() })],
    [8, () => recent('iface')[oneOf(['progress', 'progress', 'arm', 'flush'])]()],
    [2, () => add('remote', recent('endpoint')?.openRemote(recent('region')?.key))],
    [1, () => recent('region')?.bytes.fill(1)],
    [4, close('endpoint')],
    [2, close('region')],
    [2, close('remote')],
    [1, close('iface')],
    [1, () => below(8) === 0 && globalThis.gc()],
  ];
  const actions = weighted.flatMap(([weight, action]) => Array.from({ length: weight }, () => action));

  const calls = [];
  let succeeded = 0;
  const isRefusal = (error) =>
    error.code !== undefined ||
    error instanceof RangeError ||
    /^(Not a usable|The memory key must)/.test(error.message);
  function step() {
    const call = (async () => oneOf(actions)())();
    calls.push(
      call.then(
        () => succeeded++,
        (error) => assert.ok(isRefusal(error), error),
      ),
    );
  }
  open();
  for (let count = 0; count < steps; count++) {
    step();
    if (below(4) === 0) await new Promise(setImmediate);
  }
  await Promise.allSettled(made.iface.map((iface) => iface.close({ timeout: 50 })));
  await Promise.all(calls);
  await Promise.allSettled(made.iface.map((iface) => iface.close({ timeout: 50 })));
  await report(succeeded);
}

/** Seeded random calls, closes and collections, also from inside handlers. Every call settles, and nothing crashes. */
export function anyOrderSuite(options, { seeds, steps }) {
  test.each(seeds)('any order of calls is safe (seed %i)', async (seed) => {
    const child = startChild(callAtRandom, { options, seed, steps });
    expect(await child.next()).toBeGreaterThan(steps / 10);
    expect(await child.exited).toMatchObject({ code: 0, signal: null });
  });
}
