import { crc32 } from 'node:zlib';
import { openChannel } from 'ucx-ts/channel';
import { expect, test } from 'vitest';
import { expectCleanExits, startChild } from '../support/child.js';
import { failure } from '../support/data.js';
import { testWorker } from '../support/pair.js';

/** A channel to a process with a small heap. It answers each value with a summary, or with its error. */
async function smallReader() {
  const summarise = async ({ accept, require }) => {
    const channel = require('ucx-ts/channel').openChannel((await accept()).peer);
    const summary = (list) => [list.length, list[0].length, Object.keys(list[0])];
    for (let answer; answer !== 'ERR_UCX_ENDED';) {
      const failed = (error) => (error.code === 'ERR_UCX_PROTOCOL' ? error.message : error.code);
      answer = await channel.receive().then(summary, failed);
      await channel.send(answer).catch(() => {});
    }
  };
  const child = startChild(summarise, {}, { env: { NODE_OPTIONS: '--max-old-space-size=64' } });
  const channel = openChannel(await testWorker().connect(await child.next()));
  const answerTo = (sent) => sent.then(() => channel.receive());
  return { channel, answerTo, finish: () => channel.close().then(() => expectCleanExits(child)) };
}

/** As a faulty peer would make it. `value` is in hexadecimal. */
function frameOf(value) {
  const frame = Buffer.from(`75630100${'00'.repeat(12)}0a02${value}0a00`, 'hex');
  frame.writeUInt32LE(crc32(frame.subarray(8)), 4);
  return frame;
}

function nested(depth, wrap) {
  let value = 0;
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

test('holes and far indices cost the reader no memory', async () => {
  const { channel, answerTo, finish } = await smallReader();
  const copies = (count, make) => answerTo(channel.send(Array.from({ length: count }, make)));
  for (const index of [30_000_000, 2 ** 32 - 2])
    expect(await copies(3, () => Object.assign([], { [index]: 1 }))).toEqual([3, index + 1, [`${index}`]]);
  const holes = () => Object.assign([], { length: 2 ** 31 }, { length: 30_000_000 });
  expect(await copies(3, holes)).toEqual([3, 30_000_000, []]);
  expect(await copies(20_000, () => JSON.parse('{"1000": 1}'))).toEqual([20_000, undefined, ['1000']]);
  await finish();
});

test('a reader refuses a frame that is past a limit, or claims more than it holds, and goes on', async () => {
  const { channel, answerTo, finish } = await smallReader();
  const frames = [
    ['0a01'.repeat(100_000), 'at most 1000 levels'],
    ['10'.repeat(100_000), 'at most 1000 levels'],
    ['0a80808040', 'at most 67108864 elements'],
    ['0c80808040', 'at most 67108864 elements'],
    ['0980808004', 'at most 8000000 properties'],
    [`0aa09c01${'13020201'.repeat(20_000)}`, 'at most 10000 ports and resizable buffers'],
    ['0a80808010', 'ends too soon'],
    ['0b8080800e80808003', 'ends too soon'],
    ['13008080808008', 'ends too soon'],
    ['13008180808008', 'attachment is missing'],
    ['16008080808008', 'attachment is missing'],
  ];
  for (const [value, reason] of frames)
    expect(await answerTo(channel.endpoint.send(frameOf(value)))).toContain(reason);
  expect(await answerTo(channel.send(['ab']))).toEqual([1, 2, ['0', '1']]);
  await finish();
});

test('a value at a limit arrives, and one past it is a DataCloneError that names the limit', async () => {
  const { channel, answerTo, finish } = await smallReader();
  const refusal = async (value) => String(await failure(channel.send(value)));
  const wraps = [
    (inner) => [inner],
    (inner) => ({ inner }),
    (inner) => new Map([[0, inner]]),
    (cause) => new Error('', { cause }),
  ];
  for (const wrap of wraps) {
    expect(await answerTo(channel.send(['', nested(999, wrap)]))).toEqual([2, 0, []]);
    expect(await refusal(['', nested(1000, wrap)])).toMatch(/^DataCloneError.*1000 levels/);
  }
  const resizable = Array.from({ length: 10_001 }, () => new ArrayBuffer(0, { maxByteLength: 0 }));
  expect(await refusal(resizable)).toMatch(/^DataCloneError.*10000 ports and resizable/);
  expect(await answerTo(channel.send(resizable.slice(1)))).toEqual([10_000, undefined, []]);
  await finish();
});
