import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createBirpc } from 'birpc';
import * as Comlink from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { openChannel } from 'ucx-ts/channel';
import { expect, test } from 'vitest';
import { expectCleanExits, startChild } from '../support/child.js';
import { failure, MIB, pattern } from '../support/data.js';
import { connectedPair, testWorker } from '../support/pair.js';

async function portToChild(body) {
  const child = startChild(body);
  return { child, port: openChannel(await testWorker().connect(await child.next())).port };
}

async function ports() {
  const { client, server } = await connectedPair();
  return { client, near: openChannel(client).port, far: openChannel(server).port };
}

const nextValue = (port, name = 'message') => new Promise((resolve) => port.once(name, resolve));

test('comlink calls, throws, constructs and calls back, and releasing it ends the child', async () => {
  const { child, port } = await portToChild(async ({ accept, require }) => {
    class Counter {
      count = 0;
      add(step) {
        return (this.count += step);
      }
    }
    const api = {
      Counter,
      double: (tensor) => tensor.map((value) => value * 2),
      fail: () => Promise.reject(new RangeError('no')),
      twice: async (callback) => callback(await callback(1)),
    };
    require('comlink').expose(api, require('ucx-ts/channel').openChannel((await accept()).peer).port);
  });
  const api = Comlink.wrap(port);
  const tensor = new Float32Array(MIB).fill(1.5);
  const doubled = await api.double(Comlink.transfer(tensor, [tensor.buffer]));
  expect([doubled.constructor, doubled.length, doubled.at(-1)]).toEqual([Float32Array, MIB, 3]);
  expect(await failure(api.fail())).toMatchObject({ name: 'RangeError', message: 'no' });
  expect(await api.twice(Comlink.proxy((value) => value + 10))).toBe(21);
  const counter = await new api.Counter();
  expect([await counter.add(2), await counter.add(3), await counter.count]).toEqual([2, 5, 5]);
  api[Comlink.releaseProxy]();
  await expectCleanExits(child);
});

test("comlink's adapter for Node takes the port too", async () => {
  const { near, far } = await ports();
  Comlink.expose({ add: (a, b) => a + b }, nodeEndpoint(far));
  expect(await Comlink.wrap(nodeEndpoint(near)).add(1n, 2n)).toBe(3n);
});

test("birpc calls both ways, and a peer's death is a close", async () => {
  const { child, port } = await portToChild(async ({ accept, require }) => {
    const { port } = require('ucx-ts/channel').openChannel((await accept()).peer);
    const rpc = require('birpc').createBirpc(
      { greet: async () => `hello, ${await rpc.name()}`, hang: () => new Promise(() => {}) },
      { post: (data) => port.postMessage(data), on: (listener) => port.on('message', listener) },
    );
  });
  const rpc = createBirpc(
    { name: () => 'parent' },
    { post: (data) => port.postMessage(data), on: (listener) => port.on('message', listener) },
  );
  port.on('close', (error) => rpc.$close(error));
  const hanging = failure(rpc.hang());
  expect(await rpc.greet()).toBe('hello, parent');
  child.kill();
  expect((await hanging).name).toBe('UcxError');
});

test('postMessage takes the value as it is, throws at once, and messages wait for a listener', async () => {
  const { near, far } = await ports();
  const closed = once(far, 'close');
  const tensor = new Float32Array(MIB);
  near.postMessage(tensor);
  tensor[0] = 1;
  expect(() => near.postMessage(() => {})).toThrow(expect.objectContaining({ name: 'DataCloneError' }));
  expect(() => near.postMessage(1, [new ReadableStream()])).toThrow('cannot be transferred');
  near.postMessage('second');
  near.close();
  near.postMessage('too late');
  await once(near, 'close');
  expect((await nextValue(far))[0]).toBe(0);
  const events = [];
  far.onmessage = ({ data }) => events.push(data);
  await closed;
  expect(events).toEqual(['second']);
});

test('postMessage detaches what is in its transfer list, and nothing if it throws', async () => {
  const { near, far } = await ports();
  const [large, small, unsent] = [pattern(MIB), new Uint8Array([1, 2]), new ArrayBuffer(8)];
  const { port1, port2 } = new MessageChannel();
  const cannotClone = expect.objectContaining({ name: 'DataCloneError' });
  const transfer = [large.buffer, small.buffer, unsent, port2];
  expect(() => near.postMessage(() => {}, transfer)).toThrow(cannotClone);
  expect(() => near.postMessage(1, [...transfer, unsent])).toThrow(cannotClone);

  // The pool of small Buffers is not the caller's to give away.
  const pooled = Buffer.from('pooled');
  near.postMessage([large.subarray(8), small, pooled], [...transfer, pooled.buffer]);
  expect([large.length, small.length, unsent.byteLength, String(pooled)]).toEqual([0, 0, 0, 'pooled']);
  for (const item of [unsent, port2]) expect(() => near.postMessage(1, [item])).toThrow(cannotClone);
  const received = await nextValue(far);
  assert.deepStrictEqual(received, [pattern(MIB).subarray(8), new Uint8Array([1, 2]), pooled]);
  far.postMessage(received[0], [received[0].buffer]);
  expect(received[0].length).toBe(0);
  assert.deepStrictEqual(await nextValue(near), pattern(MIB).subarray(8));
  port1.close();
});

test('a port that outruns maxQueuedBytes closes with that error', async () => {
  const { client } = await connectedPair({ maxQueuedBytes: 4 * MIB });
  const { port } = openChannel(client);
  const closed = nextValue(port, 'close');
  for (let count = 0; count < 20; count++) port.postMessage(new Uint8Array(MIB));
  expect((await closed).code).toBe('UCS_ERR_EXCEEDS_LIMIT');
});

test('a damaged message is a messageerror, and off removes a listener', async () => {
  const { client, near, far } = await ports();
  const removed = () => expect.unreachable();
  far.on('message', removed).off('message', removed);
  const outcomes = Promise.all([nextValue(far, 'messageerror'), nextValue(far)]);
  await client.send(Buffer.from('not from a channel'));
  near.postMessage('next');
  expect(await outcomes).toEqual([expect.objectContaining({ code: 'ERR_UCX_PROTOCOL' }), 'next']);
});

test('a transferred MessagePort works both ways, and closes with either end or with the channel', async () => {
  const { near, far } = await ports();
  near.start();
  const [first, second] = [new MessageChannel(), new MessageChannel()];
  near.postMessage({ port: first.port2 }, { transfer: [first.port2, second.port2] });
  first.port1.postMessage('there');
  const { data, ports: passed } = await new Promise((resolve) => far.addEventListener('message', resolve));
  expect(passed[0]).toBe(data.port);
  expect(await nextValue(data.port)).toBe('there');
  data.port.postMessage('and back');
  data.port.close();
  const closed = once(first.port1, 'close');
  expect(await nextValue(first.port1)).toBe('and back');
  await closed;
  near.close();
  await Promise.all([second.port1, passed[1]].map((port) => once(port, 'close')));
});

test("a transferred port gets its answer although the channel's own has no listener", async () => {
  const { near, far } = await ports();
  const { port1, port2 } = new MessageChannel();
  far.on('message', ({ reply }) => reply.postMessage('answer'));
  near.postMessage({ reply: port2 }, [port2]);
  expect(await nextValue(port1)).toBe('answer');
  port1.close();
});

test('what was posted to a transferred port arrives although the channel closes at once', async () => {
  const { near, far } = await ports();
  const { port1, port2 } = new MessageChannel();
  near.postMessage(port2, [port2]);
  const [passed, values] = [await nextValue(far), []];
  passed.on('message', (value) => values.push(value));
  port1.postMessage(1);
  port1.postMessage(2);
  near.close();
  await once(passed, 'close');
  expect(values).toEqual([1, 2]);
});
