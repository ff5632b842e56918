// The smallest programs that show the limits which docs/guarantees.md states. When one of these stops
// failing that way, the limit can go from the page.
import { expect, test } from 'vitest';
import { startChild } from '../support/child.js';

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
