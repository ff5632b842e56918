import { describe, expect, test } from 'vitest';
import { CLEAN_EXIT, startChild } from '../support/child.js';
import { failure } from '../support/data.js';
import { CMA, connectToPeer, fillQueue, ID, POSIX, SELF, SYSV, TCP, testInterface } from './peer.js';

describe.each([POSIX, TCP])('$transport', (options) => {
  test.each(['event', 'adaptive', 'spin'])('progress %s wakes for every message', async (progress) => {
    const child = startChild(
      async ({ args, require, sleep, assert }) => {
        const { openInterface } = require('ucx-ts/uct');
        const [a, b] = [openInterface(args), openInterface(args)];
        const [toB, toA] = [a.connect({ address: b.address }), b.connect({ address: a.address })];
        b.onActive(0, (data) => toA.sendActive(0, data));
        let answered;
        a.onActive(0, (data) => answered(data.readUInt32LE()));
        for (let round = 0; round < 300; round++) {
          const answer = new Promise((resolve) => (answered = resolve));
          await toB.sendActive(0, Uint32Array.of(round));
          assert.equal(await answer, round);
          if (round % 10 === 0) await sleep(2);
        }
        await Promise.all([a.close(), b.close()]);
      },
      { ...options, progress },
    );
    expect(await child.exited).toEqual(CLEAN_EXIT);
  });

  test('a handler keeps the process alive, and an idle or unreferenced interface does not', async () => {
    const child = startChild(async ({ args, require, report }) => {
      const { openInterface } = require('ucx-ts/uct');
      const iface = openInterface(args);
      const remove = iface.onActive(0, (data) => {
        console.log(String(data));
        remove();
      });
      openInterface(args)
        .unref()
        .onActive(0, () => {});
      await report(iface.address);
    }, options);
    const address = await child.next();
    await testInterface(options).connect({ address }).sendActive(0, Buffer.from('still here'));
    expect(await child.exited).toEqual({ ...CLEAN_EXIT, stdout: 'still here\n' });
  });

  test('an abort withdraws one waiting send and leaves the others', async () => {
    const connection = await connectToPeer(options);
    const { peer, endpoint } = connection;
    peer.kill('SIGSTOP');
    const sends = fillQueue(connection, 2);
    const controller = new AbortController();
    const withdrawn = failure(
      endpoint.sendActive(ID, Buffer.from('withdrawn'), { signal: controller.signal }),
    );
    sends.push(endpoint.sendActive(ID, Buffer.from('last')));
    controller.abort('why');
    expect(await withdrawn).toMatchObject({ name: 'AbortError', cause: 'why' });
    peer.kill('SIGCONT');
    await Promise.all(sends);
    const received = await peer.call('take', sends.length);
    expect(received.filter((data) => data.length < 16).map(String)).toEqual(['last']);
  });

  test('a forced close ends although a peer that also sends has stopped reading', async () => {
    const stopped = startChild(async ({ args, require, report, next }) => {
      const iface = require('ucx-ts/uct').openInterface(args);
      iface.onActive(0, () => {});
      await report(iface.address);
      await iface.connect({ address: await next() }).sendActive(0, Buffer.alloc(1));
    }, options);
    const closer = startChild(async ({ args, require, report, next, sleep, assert }) => {
      const iface = require('ucx-ts/uct').openInterface(args);
      const greeted = new Promise((resolve) => iface.onActive(0, resolve));
      await report(iface.address);
      const address = await next();
      await greeted;
      const endpoint = iface.connect({ address });
      await endpoint.sendActive(0, Buffer.alloc(1));
      await report('connected');
      await next();
      const data = Buffer.alloc(Math.max(iface.info.limits.active.maxZcopy, 8000));
      for (let count = 0; count < 1000; count++) endpoint.sendActive(0, data).catch(() => {});
      await sleep(100);
      await assert.rejects(iface.close({ timeout: 50 }), { code: 'UCS_ERR_TIMED_OUT' });
    }, options);
    closer.tell(await stopped.next());
    stopped.tell(await closer.next());
    await closer.next();
    stopped.kill('SIGSTOP');
    closer.tell('go');
    expect(await closer.exited).toEqual(CLEAN_EXIT);
  });
});

test('a throwing handler is an uncaught exception, a missing one a warning, and later messages arrive', async () => {
  const child = startChild(async ({ args, require, report }) => {
    const iface = require('ucx-ts/uct').openInterface(args);
    const endpoint = iface.connect({ address: iface.address });
    const seen = [];
    process.on('uncaughtException', (error) => seen.push(error.message));
    process.on('warning', (warning) => seen.push(warning.code));
    iface.onActive(0, () => {
      throw new Error('thrown');
    });
    const last = new Promise((resolve) => iface.onActive(2, resolve));
    for (const id of [0, 1, 1, 2]) await endpoint.sendActive(id, []);
    await last;
    await new Promise(setImmediate);
    await report(seen);
  }, SELF);
  expect(await child.next()).toEqual(['thrown', 'UCX_NO_HANDLER']);
});

test('descriptors level off, and a closed interface refuses every call', async () => {
  const child = startChild(
    async ({ args, require, assert }) => {
      const { openInterface } = require('ucx-ts/uct');
      const descriptors = () => require('node:fs').readdirSync('/proc/self/fd').length;
      const counts = [];
      for (let round = 0; round < 4; round++) {
        for (const options of args) {
          const iface = openInterface(options);
          const endpoint = iface.connect({ address: iface.address });
          await iface.close();
          const calls = ['progress', 'arm', 'createEndpoint', 'allocate', 'register', 'onActive', 'flush'];
          for (const name of calls)
            await assert.rejects(async () => iface[name](), { code: 'ERR_UCX_CLOSED' });
          for (const name of ['sendActive', 'flush', 'fence', 'purge', 'check']) {
            await assert.rejects(async () => endpoint[name](), { code: 'ERR_UCX_CLOSED' });
          }
        }
        counts.push(descriptors());
      }
      assert.equal(counts.at(-1), counts[1]);
    },
    [POSIX, SYSV, CMA, SELF, TCP],
  );
  expect(await child.exited).toEqual(CLEAN_EXIT);
});

test.each(['finish', 'exit'])('a thread that ends by %s closes its interfaces', async (ending) => {
  const child = startChild(
    async ({ args, require, assert }) => {
      const { Worker } = require('node:worker_threads');
      const thread = () => {
        const { entry, transports, exits } = require('node:worker_threads').workerData;
        for (const options of transports) {
          const iface = require(entry).openInterface(options);
          const endpoint = iface.connect({ address: iface.address });
          if (iface.info.flags.includes('AM_BCOPY')) {
            iface.onActive(0, () => iface.unref());
            for (let count = 0; count < 1000; count++)
              endpoint.sendActive(0, Buffer.alloc(4000)).catch(() => {});
          } else {
            endpoint
              .openRemote(iface.allocate(1 << 20).key)
              .get(Buffer.alloc(1 << 20))
              .catch(() => {});
          }
        }
        if (exits) process.exit(0);
      };
      const workerData = { ...args, entry: require.resolve('ucx-ts/uct') };
      const descriptorsAfterThread = async () => {
        const running = new Worker(`(${String(thread)})()`, { eval: true, workerData });
        assert.deepEqual(await require('node:events').once(running, 'exit'), [0]);
        return require('node:fs').readdirSync('/proc/self/fd').length;
      };
      assert.equal(await descriptorsAfterThread(), await descriptorsAfterThread());
    },
    { transports: [POSIX, TCP, CMA], exits: ending === 'exit' },
  );
  expect(await child.exited).toEqual(CLEAN_EXIT);
});

test('tcp connects back to a peer whose own connection was reset unnoticed', async () => {
  const child = startChild(async ({ args, require }) => {
    const { openInterface } = require('ucx-ts/uct');
    const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    // Somewhere in these rounds, `b` has answered the dropped connection and not yet seen the reset.
    for (let rounds = 1; rounds <= 3; rounds++) {
      const [a, b] = [openInterface(args), openInterface(args)];
      const arrived = new Promise((resolve) => a.onActive(0, resolve));
      const dropped = a.connect({ address: b.address });
      pause();
      a.progress();
      await dropped.close();
      for (let round = 0; round < rounds; round++) {
        pause();
        b.progress();
      }
      await b.connect({ address: a.address }).sendActive(0, Buffer.alloc(1));
      await arrived;
      await b.close();
      await a.close();
    }
  }, TCP);
  expect(await child.exited).toMatchObject({ code: 0, signal: null });
});
