// The smallest programs that show the limits which docs/guarantees.md states. When one of these stops
// failing that way, the limit can go from the page.
import { connect } from 'node:net';
import { loaded } from 'ucx-ts/raw';
import { expect, test } from 'vitest';
import { startChild } from '../support/child.js';
import { pattern } from '../support/data.js';
import { testWorker } from '../support/pair.js';

test('koffi alone aborts when a thread is terminated inside one of its callbacks', async () => {
  const child = startChild(({ require }) => {
    const thread = () => {
      const { parentPort, workerData } = require('node:worker_threads');
      const koffi = require(workerData);
      const readable = koffi.load(null).func('int eventfd(unsigned int, int)')(1, 0);
      globalThis.watch = koffi.node.poll(readable, () => {
        parentPort.postMessage('inside');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10_000);
      });
    };
    const { Worker } = require('node:worker_threads');
    const running = new Worker(`(${String(thread)})()`, { eval: true, workerData: require.resolve('koffi') });
    running.on('message', () => void running.terminate());
  });
  expect((await child.exited).signal).toBe('SIGABRT');
});

test('256 zero bytes sent to a listener abort UCX 1.13, and not 1.22', async ({ skip }) => {
  const { minor } = loaded();
  skip(minor > 13 && minor < 22, 'not known for this release');
  const server = startChild(async ({ listen }) => {
    const client = await (await listen()).listener.accept();
    await client.send(await client.receive());
  });
  const address = await server.next();
  const stray = connect(address).on('error', () => {});
  await new Promise((resolve) => stray.end(Buffer.alloc(256)).resume().on('close', resolve));
  if (minor === 13) return expect((await server.exited).signal).toMatch(/SIGABRT|SIGSEGV/);
  const peer = await testWorker().connect(address);
  await peer.send(pattern(8));
  expect(await peer.receive()).toEqual(pattern(8));
});
