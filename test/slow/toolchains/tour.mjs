// Uses each part of the installed package once, and says which worked.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import * as http from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createWorker } from 'ucx-ts';
import { openChannel } from 'ucx-ts/channel';
import { Agent, createServer } from 'ucx-ts/net';
import { openInterface } from 'ucx-ts/uct';

const large = Buffer.alloc(1 << 20, 'a payload');

const PARTS = {
  async messages({ client, server }) {
    // After the pause, the worker has to be woken from its sleep.
    const sent = sleep(20).then(() => client.send(new DataView(large.buffer)));
    const into = new DataView(new ArrayBuffer(large.length));
    assert(large.equals(await server.receive({ into })));
    await sent;
    await assert.rejects(server.receive({ signal: AbortSignal.timeout(1) }), { name: 'AbortError' });
  },
  async tags({ client, b }) {
    const [{ data }] = await Promise.all([b.receiveTag(7), client.sendTag(7, [large, large])]);
    assert.equal(data.length, 2 * large.length);
  },
  async 'active messages'({ client, b }) {
    const received = new Promise((resolve) => b.onActive(1, (message) => resolve(message.read())));
    await client.sendActive(1, large, { header: new DataView(new ArrayBuffer(4)) });
    assert(large.equals(await received));
  },
  async stream({ client, server }) {
    client.stream.end('bytes');
    assert.equal(await text(server.stream), 'bytes');
  },
  async memory({ client, b }) {
    const remote = client.openRemote(b.context.allocate(8).key);
    await remote.put(BigUint64Array.of(5n), 0);
    await client.flush();
    assert.equal(await remote.fetchAdd(0, 1), 5n);
  },
  async uct() {
    const iface = openInterface({ transport: 'posix' });
    const received = new Promise((resolve) => iface.onActive(0, resolve));
    await iface.connect({ address: iface.address }).sendActive(0, Buffer.from('hello'));
    assert.equal(String(await received), 'hello');
    await iface.close();
  },
  async channel({ client, server }) {
    const value = { when: new Date(5), index: new Map([[1n, new Float32Array(100_000).fill(2)]]) };
    const [copy] = await Promise.all([openChannel(server).receive(), openChannel(client).send(value)]);
    assert.deepEqual(copy, value);
  },
  async http() {
    const server = createServer({ serve: http.createServer((_, response) => response.end('page')) }).listen();
    await once(server, 'listening');
    const [response] = await once(http.get({ port: server.address().port, agent: new Agent() }), 'response');
    assert.equal(await text(response), 'page');
    await once(server.close(), 'close');
  },
};

export async function tour() {
  const [a, b] = [createWorker({ remoteMemory: true }), createWorker({ remoteMemory: true })];
  const listener = await b.listen();
  const ends = { b, client: await a.connect(listener.address), server: await listener.accept() };
  const worked = [];
  for (const [name, part] of Object.entries(PARTS)) {
    await part(ends);
    worked.push(name);
  }
  await a.close();
  await b.close();
  return worked.join(', ');
}
