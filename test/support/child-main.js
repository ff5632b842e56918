import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { runInThisContext } from 'node:vm';
import * as ucx from 'ucx-ts';
import { pattern } from './data.js';

const MAX_LIFE_MS = 180_000;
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

await runInThisContext(`(${process.argv[2]})`)({
  ucx,
  args: JSON.parse(process.argv[3]),
  report: (value) => new Promise((resolve) => process.send({ value }, resolve)),
  next,
  assert,
  pattern,
  sleep,
  require: createRequire(import.meta.url),
});
