import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { runInThisContext } from 'node:vm';
import { failure, pattern } from './data.js';

const MAX_LIFE_MS = 600_000;
setTimeout(() => process.exit(124), MAX_LIFE_MS).unref();

const told = [];
let onTold = () => {};
process.on('message', ({ value }) => {
  told.push(value);
  onTold();
});
// The channel keeps the process alive only while the body waits on it.
process.channel.unref();

async function next() {
  if (told.length === 0) {
    process.channel.ref();
    await new Promise((resolve) => (onTold = resolve));
    process.channel.unref();
  }
  return told.shift();
}

const args = JSON.parse(process.argv[3]);
const ucx = await import(args.entry ?? 'ucx-ts');
if (args.user !== undefined) {
  // That user may not be able to read UCX's files, so they are loaded first.
  await ucx.createWorker().close();
  process.setgid(args.user);
  process.setuid(args.user);
}
const report = (value) => new Promise((resolve) => process.send({ value }, resolve));
const makeWorker = (options) => ucx.createWorker({ config: args.config, ...args.worker, ...options });

/** Listens, and reports where. */
async function listen(options) {
  const worker = makeWorker(options);
  const listener = await worker.listen(args.listen);
  await report(listener.address);
  return { worker, listener };
}

/** Listens for one client. */
async function accept(options) {
  const { worker, listener } = await listen(options);
  const peer = await listener.accept();
  await listener.close();
  return { worker, peer };
}

async function connect(options) {
  const worker = makeWorker(options);
  return { worker, peer: await worker.connect(args.address) };
}

/** Both ends in this process: `client` belongs to `a`, and `server` to `b`. */
async function pair(options) {
  const [a, b] = [makeWorker(options), makeWorker(options)];
  const listener = await b.listen();
  const client = await a.connect(listener.address);
  const server = await listener.accept();
  // A body that accepts more clients must `ref` it meanwhile.
  return { a, b, listener: listener.unref(), client, server };
}

/** Holds the thread, as a busy program would. */
const block = (milliseconds) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);

const tools = { assert, block, failure, pattern, sleep, require: createRequire(import.meta.url) };
const connections = { makeWorker, listen, accept, connect, pair };
await runInThisContext(`(${process.argv[2]})`)({ ucx, args, report, next, ...tools, ...connections });
