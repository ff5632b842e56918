import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { CLEAN_EXIT, expectCleanExits, startChild, startPair } from '../support/child.js';
import { pattern, staysPending } from '../support/data.js';
import { connectedPair, testWorker, TRANSPORTS } from '../support/pair.js';

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test('a program that closes nothing exits by itself, and its peer gets everything and a clean end', async () => {
    const listener = await testWorker({ config }).listen();
    const child = startChild(
      async ({ ucx, args, pattern }) => {
        const server = await ucx.createWorker({ config: args.config }).connect(args.address);
        for (let index = 0; index < 3000; index++) await server.send(pattern(100, index));
      },
      { config, address: listener.address },
    );
    let count = 0;
    for await (const message of await listener.accept()) expect(message).toEqual(pattern(100, count++));
    expect(count).toBe(3000);
    expect(await child.exited).toEqual(CLEAN_EXIT);
  });

  test.each(['adaptive', 'event', 'spin'])(
    'timers fire at both ends of a flood in %s mode',
    async (progress) => {
      const end = async ({ ucx, args, report, next }) => {
        const worker = ucx.createWorker({ config: args.config, progress: args.progress });
        const data = Buffer.alloc(8);
        let ticks = 0;
        const timer = setInterval(() => ticks++, 1);
        if (args.sends) {
          const peer = await worker.connect(await next());
          // Only a timer can end this loop before its bound.
          for (let left = ((ticks = 0), 5e7); ticks < 100 && left > 0; left--) await peer.sendTag(1, data);
          await peer.close();
        } else {
          const listener = await worker.listen();
          await report(listener.address);
          const until = await listener.accept();
          ticks = 0;
          while (await worker.receiveTag(1, { into: data, until }).catch(() => false));
        }
        clearInterval(timer);
        await report(ticks);
        await worker.close();
      };
      const [receiver, sender] = [false, true].map((sends) => startChild(end, { config, progress, sends }));
      sender.tell(await receiver.next());
      expect(await sender.next()).toBeGreaterThanOrEqual(100);
      expect(await receiver.next()).toBeGreaterThan(5);
      expect([await sender.exited, await receiver.exited]).toEqual([CLEAN_EXIT, CLEAN_EXIT]);
    },
  );
});

test.each(['listener', 'receiveTag', 'receive', 'closed', 'stream', 'handler'])(
  'a pending %s keeps the process alive until unref',
  async (kind) => {
    const listener = await testWorker().listen();
    const child = startChild(
      async ({ ucx, args, report }) => {
        const worker = ucx.createWorker();
        const endpoint = await worker.connect(args.address);
        const holder = await {
          listener: () => worker.listen(),
          receiveTag: () => (void worker.receiveTag(1), worker),
          receive: () => (void endpoint.receive(), endpoint),
          closed: () => endpoint.closed && endpoint,
          stream: () => (endpoint.stream.resume(), endpoint),
          handler: () => (worker.onActive(1, () => {}), endpoint),
        }[args.kind]();
        process.on('SIGUSR2', () => holder.unref());
        await report('ready');
      },
      { kind, address: listener.address },
    );
    await child.next();
    expect(await staysPending(child.exited, 300)).toBe(true);
    child.kill('SIGUSR2');
    expect(await child.exited).toEqual(CLEAN_EXIT);
  },
);

test('a reader that its destination pauses keeps the process alive', async () => {
  const listener = await testWorker().listen();
  const child = startChild(
    async ({ connect, report, require }) => {
      let total = 0;
      const write = (chunk, _encoding, done) => {
        total += chunk.length;
        setTimeout(() => done(), 5);
      };
      const slow = new (require('node:stream').Writable)({ write });
      await require('node:stream/promises').pipeline((await connect()).peer.stream, slow);
      await report(total);
    },
    { address: listener.address },
  );
  const { stream } = await listener.accept();
  for (let count = 0; count < 3; count++) await sleep(100, stream.write(pattern(70_000)));
  stream.end();
  expect(await child.next()).toBe(210_000);
  expect(await child.exited).toEqual(CLEAN_EXIT);
});

test('a loop of flushes lets timers fire', async () => {
  const { a, client } = await connectedPair();
  for (const flusher of [client, a, testWorker()]) {
    const timer = { fired: false };
    setTimeout(() => (timer.fired = true), 1);
    for (let left = 1e6; left > 0 && !timer.fired; left--) await flusher.flush();
    expect(timer.fired).toBe(true);
  }
});

test('a worker that has an event as the process exits does not abort it', async () => {
  const child = startChild(({ makeWorker, require }) => {
    const { handle } = makeWorker();
    process.on('exit', () => require('ucx-ts/raw').ucp_worker_signal(handle));
  });
  expect(await child.exited).toEqual(CLEAN_EXIT);
});

test('two ends that start on one core leave their affinity as it was', async () => {
  const talk = async ({ args, accept, connect, report, require }) => {
    const { peer } = await (args.address ? connect() : accept());
    const allowed = () =>
      /Cpus_allowed:.*/.exec(require('node:fs').readFileSync('/proc/self/status', 'latin1'))[0];
    const before = allowed();
    const keepTo = (mask) =>
      require('node:child_process').execFileSync('taskset', ['-p', mask, String(process.pid)]);
    const mask = before.split('\t')[1].replaceAll(',', '');
    const lowest = (BigInt(`0x${mask}`) & -BigInt(`0x${mask}`)).toString(16);
    for (const cores of [lowest, mask]) {
      keepTo(cores);
      for (let lap = 0; lap < 2000; lap++) await peer.send(Buffer.of(lap)).then(() => peer.receive());
    }
    await report(allowed() === before);
  };
  const { server, client } = await startPair(talk, talk);
  expect([await server.next(), await client.next()]).toEqual([true, true]);
});

describe.each(['auto', 'never'])("a reader that always sleeps, with ring '%s',", (ring) => {
  test('misses no message, whatever the gaps and however it takes them', async () => {
    const { server, client } = await startPair(
      async ({ accept, assert }) => {
        const { peer } = await accept();
        let count = 0;
        for await (const message of peer) {
          assert.equal(message[0], count++ % 256);
          if (message.length > 1) await peer.send(message);
        }
        assert.equal(count, 3000);
      },
      async ({ connect, block }) => {
        const { peer } = await connect();
        for (let count = 0; count < 3000; count++) {
          const asks = count % 7 < 4;
          await peer.send(Buffer.alloc(asks ? 2 + (count % 100) : 1, count));
          if (asks) await peer.receive(count % 5 ? undefined : { into: Buffer.alloc(128) });
          block((count % 11) / 100);
        }
      },
      { worker: { progress: 'event', ring } },
    );
    await expectCleanExits(server, client);
  });
});
