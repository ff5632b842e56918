// TCP's buffers could hold minutes of handlers' work, so a sender keeps pace with them.
import { expect, onTestFinished, test } from 'vitest';
import { expectCleanExits, expectSuccess, startChild, startPair } from '../support/child.js';
import { failure, pattern, staysPending } from '../support/data.js';
import { connectedPair, TRANSPORTS } from '../support/pair.js';

const config = { TLS: 'tcp' };
const BURST = 3000;

// Lateness is counted in handlers, which a busy machine does not change.
test('a death during a burst of tiny active messages does not put another peer behind all of it', async () => {
  const server = startChild(
    async ({ listen, report, assert, block }) => {
      const { worker, listener } = await listen();
      let handled = 0;
      worker.onActive(1, () => {
        if (++handled === 20) void report('flooded');
        block(1);
      });
      const [dying, other] = [await listener.accept(), await listener.accept()];
      await dying.closed;
      const before = handled;
      await other.send(Buffer.of(1));
      await other.receive();
      assert(handled - before < 2000, `${handled - before} handlers ran`);
      await report('done');
      process.exit(0);
    },
    { config },
  );
  const args = { config, address: await server.next() };
  const echo = async ({ connect, report }) => {
    const { peer } = await connect();
    await report('connected');
    await peer.send(await peer.receive());
  };
  const dying = startChild(echo, args);
  await dying.next();
  await startChild(echo, args).next();
  startChild(async ({ connect }) => {
    const { peer } = await connect();
    await Promise.allSettled(Array.from({ length: 10_000 }, () => peer.sendActive(1, Buffer.of(1))));
  }, args);
  await server.next();
  dying.kill();
  expect(await server.next()).toBe('done');
});

test('a long burst stays in order with the messages and fences among it, and leaves out what is aborted', async () => {
  const { a, b, client, server } = await connectedPair({ config });
  const handled = [];
  onTestFinished(b.onActive(1, ({ header }) => void handled.push(header.readUInt32LE())));
  const controller = new AbortController();
  const sent = [];
  const expected = [];
  for (let index = 0; index < BURST; index++) {
    const signal = index === BURST - 10 ? controller.signal : undefined;
    sent.push(client.sendActive(1, Buffer.of(1), { header: Uint32Array.of(index), signal }));
    if (signal === undefined) expected.push(index);
    if (index % 500 === 0) sent.push(client.send(Uint32Array.of(index)));
    if (index % 700 === 0) a.fence();
  }
  controller.abort();
  const outcomes = Promise.allSettled([...sent, client.close()]);
  for await (const message of server) expect(handled.length).toBeGreaterThan(message.readUInt32LE());
  expect(handled).toEqual(expected);
  expect((await outcomes).flatMap(({ reason }) => reason?.name ?? [])).toEqual(['AbortError']);
});

test('sends that wait for a peer reject when it dies', async () => {
  const { server, client } = await startPair(
    async ({ accept, report, next }) => {
      await accept();
      await report('accepted');
      await next();
    },
    async ({ args, connect, report, next, assert }) => {
      const { peer } = await connect();
      await next();
      const sends = Array.from({ length: args.burst }, () => peer.sendActive(1, Buffer.of(1)));
      await report('sent');
      const { reason } = (await Promise.allSettled(sends)).at(-1);
      assert.equal(reason.code, (await peer.closed).code);
      assert.equal(peer.stats().queuedBytes, 0);
    },
    { config, burst: BURST },
  );
  await server.next();
  server.kill('SIGSTOP');
  client.tell('stopped');
  await client.next();
  server.kill();
  await expectSuccess(client);
});

test('sends that wait for a peer still arrive when it closes', async () => {
  const { server, client } = await startPair(
    async ({ args, accept, assert, block }) => {
      const { worker, peer } = await accept();
      let handled = 0;
      const off = worker.onActive(1, () => handled++ === 0 && void peer.close());
      await peer.send(Buffer.of(1));
      block(50);
      await peer.closed;
      assert.equal(handled, args.burst);
      off();
    },
    async ({ args, connect }) => {
      const { peer } = await connect();
      await peer.receive();
      await Promise.all(Array.from({ length: args.burst }, () => peer.sendActive(1, Buffer.of(1))));
    },
    { config, burst: BURST },
  );
  await expectCleanExits(server, client);
});

test.each(TRANSPORTS)(
  'over %s, a region closes while its peer waits for the reader, and is not written afterwards',
  async (_name, config) => {
    const { b, client } = await connectedPair({ config, remoteMemory: true });
    const region = b.context.register(new ArrayBuffer(16));
    const { bytes } = region;
    const remote = client.openRemote(region.key);
    await remote.fetchAdd(0, 0);
    await remote.put(pattern(8, 1), 0);
    const [data, count] = [pattern(60_000), 700];
    const sends = Promise.all(Array.from({ length: count }, () => client.sendTag(1, data)));
    const held = failure(remote.put(pattern(8, 2), 8));
    expect(await staysPending(sends, 300)).toBe(true);
    await region.close({ timeout: 5000 });
    for (let index = 0; index < count; index++) await b.receiveTag(1);
    await sends;
    expect((await held).code).toBe('ERR_UCX_CLOSED');
    expect(bytes).toEqual(Buffer.concat([pattern(8, 1), Buffer.alloc(8)]));
  },
);
