import { describe, test } from 'vitest';
import { expectCleanExits, expectSuccess, startChild, startPair } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test('both ends close at once with work pending, and both settle', async () => {
    const child = startChild(
      async ({ pair, assert, pattern }) => {
        const { a, b, listener } = await pair();
        for (let round = 0; round < 20; round++) {
          const ends = [await a.connect(listener.address), await listener.ref().accept()];
          listener.unref();
          const tagged = [b, a].map((worker) => worker.receiveTag(1));
          const receives = Promise.allSettled(ends.map((end) => end.receive()));
          const sends = ends.flatMap((end) => [
            end.sendTag(1, pattern(1 << 20)),
            ...[9 << 20, 9 << 20, 8].map((size) => end.send(pattern(size))),
          ]);
          for (const end of ends) end.stream.write(pattern(10 << 20));
          await Promise.all([...ends.map((end) => end.close()), ...sends, receives]);
          for (const message of tagged) assert((await message).data.equals(pattern(1 << 20)));
          for (const end of ends) assert.equal(await end.closed, undefined);
        }
      },
      { config },
    );
    await expectCleanExits(child);
  });

  test('a close that cannot finish is forced at its deadline, with the sends that hold it up', async () => {
    const child = startChild(
      async ({ pair, assert, failure, pattern }) => {
        const { client, server } = await pair();
        const sends = [client, server].map((end) => failure(end.sendTag(1, pattern(8), { sync: true })));
        const [mine, theirs] = await Promise.all([
          failure(client.close({ timeout: 200 })),
          failure(server.close()),
        ]);
        assert.equal(mine.code, 'UCS_ERR_TIMED_OUT');
        assert.match(mine.message, /data may be lost/);
        assert.equal(theirs.name, 'UcxError');
        for (const send of sends) assert.equal((await send).name, 'UcxError');
        assert.match((await client.closed).message, /by force/);
        await client.close();
      },
      { config },
    );
    await expectCleanExits(child);
  });

  test('a close with a stopped peer can be aborted, and a parent passes its deadline on', async () => {
    const { server, client } = await startPair(
      ({ listen }) => listen(),
      async ({ args, connect, report, next, assert, failure, pattern }) => {
        const { worker, peer } = await connect();
        const other = await worker.connect(args.address);
        await report('connected');
        await next();
        // More than a socket's buffers take, and still sent in pieces over TCP.
        const sends = [peer, other].map((end) => failure(end.send(pattern(7 << 20))));
        assert.equal((await failure(peer.close({ signal: AbortSignal.timeout(100) }))).name, 'AbortError');
        assert.equal((await failure(worker.close({ timeout: 100 }))).code, 'UCS_ERR_TIMED_OUT');
        for (const send of sends) assert.equal((await send).code, 'UCS_ERR_CANCELED');
      },
      { config },
    );
    await client.next();
    server.kill('SIGSTOP');
    client.tell('stopped');
    await expectCleanExits(client);
  });

  test('a close says so if the peer died with sends unconfirmed, but not twice', async () => {
    const { server, client } = await startPair(
      ({ listen }) => listen(),
      async ({ args, connect, report, next, assert, failure, pattern, sleep }) => {
        const { worker, peer } = await connect();
        const told = await worker.connect(args.address);
        for (const end of [peer, told]) await end.send(pattern(8));
        await report('sent');
        await next();
        await failure(told.receive());
        await sleep(50);
        assert.match((await failure(peer.close())).message, /connection failed/);
        await Promise.all([peer.close(), told.close()]);
      },
      { config },
    );
    await client.next();
    server.kill();
    client.tell(await server.exited);
    await expectSuccess(client);
  });
});

test('a keep-alive that arrives after a clean close, from a peer that has exited, prints nothing', async () => {
  const { server, client } = await startPair(
    async ({ accept, block }) => {
      const { peer } = await accept();
      await peer.receive();
      let open = true;
      void peer.closed.then(() => (open = false));
      for (let left = 5000; open && left > 0; left--) {
        block(2);
        await new Promise((resolve) => setImmediate(resolve));
      }
    },
    async ({ connect, block, next, sleep }) => {
      const { worker, peer } = await connect();
      await peer.send(Buffer.of(1));
      await peer.close();
      block(1000);
      await next();
      worker.probeTag(1);
      await sleep(20);
    },
    { config: { TLS: 'tcp', KEEPALIVE_INTERVAL: '1us' } },
  );
  client.tell(await server.exited);
  await expectCleanExits(server, client);
});
