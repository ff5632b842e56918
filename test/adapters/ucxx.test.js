// The peer is a C program that knows nothing of the wire. Python's hashlib and struct say what it must see.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { connect, listen } from 'ucx-ts/ucxx';
import { expect, onTestFinished, test } from 'vitest';
import { cProgram } from '../support/c-example.js';
import { startChild } from '../support/child.js';
import { failure, KIB, pattern } from '../support/data.js';
import { testWorker } from '../support/pair.js';
import { startPeer } from './c-peer.js';

const command = cProgram(join(import.meta.dirname, 'ucxx-peer.c'));
const C_TAG = 0xfedc_ba98_7654_3210n;
/** Python's hash of an integer is the integer only for small ones, and never -1. */
const USER_TAGS = [0, 7, -1, -5, 2n ** 61n - 1n, 2n ** 64n - 1n, -(2n ** 70n)];
const FRAMES = [pattern(200 * KIB), ...Array.from({ length: 149 }, (_, size) => pattern(size, size))];
const hex = (bytes) => bytes.toString('hex');

function python(...bases) {
  const lists = [bases, USER_TAGS, FRAMES.map(({ length }) => length)].map(String);
  return JSON.parse(execFileSync('python3', [join(import.meta.dirname, 'ucxx-wire.py'), ...lists]));
}

const startC = (...args) => startPeer(command(...args));

async function testListener() {
  const listener = await listen();
  onTestFinished(() => listener.close());
  return listener;
}

/** Each takes our hello, and gives the C side, the peer that we get, and the hello that C read. */
const ROLES = {
  async client(hello) {
    const c = startC();
    const connecting = connect({ port: Number(await c.answer()), timeout: 50_000 });
    const [peer, , heard] = await Promise.all([connecting, c.ask(`write x${hello}`), c.ask('read 16')]);
    return { c, peer, heard };
  },
  async listener(hello) {
    const listener = await testListener();
    const c = startC(listener.address.port);
    // UCXX's client waits for the listener's hello, which must not wait for accept().
    const heard = await c.ask('read 16');
    await c.ask(`write x${hello}`);
    return { c, peer: await listener.accept(), heard };
  },
};

const cHello = python(C_TAG).sides[0].hello;

async function meet(role) {
  const { c, peer, heard } = await ROLES[role](cHello);
  onTestFinished(() => peer.close({ timeout: 0 }).catch(() => {}));
  return { c, peer, heard, ourTag: Buffer.from(heard, 'hex').readBigUInt64LE() };
}

test.each(Object.keys(ROLES))(
  'as the %s, every kind of message has the bytes that UCXX gives it',
  async (role) => {
    const { c, peer, heard, ourTag } = await meet(role);
    const { sides, lengths, multiHeaders, activeHeader } = python(ourTag, C_TAG);
    const [ours, theirs] = sides;
    expect(heard).toBe(ours.hello);

    /** `messages` are what C sees of our send, and what it sends for our receive to give `value`. */
    async function expectBothWays(kind, value, options, [toC, toUs], messages) {
      const [, ...seen] = await Promise.all([
        peer[`send${kind}`](value, options),
        ...messages.map(() => c.ask(`receive ${toC}`)),
      ]);
      expect(seen).toEqual(messages);
      const sends = messages.map((message) => c.ask(`send ${toUs} x${message}`));
      const [received] = await Promise.all([peer[`receive${kind}`](options), ...sends]);
      expect([received].flat().map(hex)).toEqual([value].flat().map(hex));
    }

    const small = FRAMES[20];
    await expectBothWays('', small, undefined, [C_TAG, ourTag], [hex(small)]);
    await expectBothWays('', small, { tag: 99, forceTag: true }, [99, 99], [hex(small)]);
    for (const [index, tag] of USER_TAGS.entries())
      await expectBothWays('', small, { tag }, [theirs.tags[index], ours.tags[index]], [hex(small)]);
    for (const index of [0, 1]) {
      const messages = [lengths[index], hex(FRAMES[index])];
      await expectBothWays('Object', FRAMES[index], { tag: 7 }, [theirs.tags[1], ours.tags[1]], messages);
    }
    await expectBothWays('Multi', FRAMES, undefined, [C_TAG, ourTag], [...multiHeaders, ...FRAMES.map(hex)]);

    for (const body of [small, FRAMES[0]]) {
      const [, seen] = await Promise.all([peer.sendActive(body), c.ask('receive-active')]);
      expect(seen).toBe(`${activeHeader} ${hex(body)}`);
      await c.ask(`send-active x${activeHeader} x${hex(body)}`);
      expect(hex(await peer.receiveActive())).toBe(hex(body));
    }

    const waits = [peer.receive(), peer.receiveMulti(), peer.receiveActive()].map(failure);
    c.stdin.end();
    expect((await Promise.all(waits)).map(({ code }) => code)).toEqual(Array(3).fill('ERR_UCX_ENDED'));
    expect(await peer.closed).toBeUndefined();
    expect((await failure(peer.send(small))).code).toBe('ERR_UCX_ENDED');
    await peer.close();
    expect(await c.exited).toMatchObject({ code: 0 });
  },
);

test('a message of another kind, or a wrong argument, is an error that names it', async () => {
  const { c, peer, ourTag } = await meet('client');
  for (const message of ['01', '02', '0300000000000000', '04']) await c.ask(`send ${ourTag} x${message}`);
  expect((await failure(peer.receiveObject())).message).toContain('not from send_obj');
  expect((await failure(peer.receiveMulti())).message).toContain('not from send_multi');
  expect((await failure(peer.receiveObject())).message).toContain('length that was announced');
  expect((await failure(peer.send('text'))).message).toContain('data must be a Buffer');
  expect((await failure(peer.receive({ tag: 'name' }))).message).toContain('tag must be a bigint');
  expect(await failure(peer.sendMulti([]))).toBeInstanceOf(RangeError);
  for (const call of [connect, listen]) await expect(call(null)).rejects.toThrow('such as {host, port}');
});

test('a wrong handshake fails a connect, and a listener drops it and goes on', async () => {
  const wrong = `${cHello.slice(0, -2)}00`;
  const listening = startC();
  const refusal = failure(connect({ port: Number(await listening.answer()), timeout: 50_000 }));
  await listening.ask(`write x${wrong}`);
  expect(await refusal).toMatchObject({ code: 'ERR_UCX_PROTOCOL', remedy: expect.stringContaining('0.46') });

  const listener = await testListener();
  const stranger = await testWorker().connect({ ...listener.address, native: true });
  stranger.stream.on('error', () => {}).write(Buffer.from(wrong, 'hex'));
  await stranger.closed;
  const [client, accepted] = await Promise.all([connect(listener.address), listener.accept()]);
  await client.send(Buffer.from('after'));
  expect(String(await accepted.receive())).toBe('after');
  await Promise.all([client.close(), accepted.close(), listener.close()]);
  expect((await failure(listener.accept())).code).toBe('ERR_UCX_CLOSED');
});

test('a listener that never shakes hands fails a connect at its timeout or its signal', async () => {
  const plain = await testWorker().listen();
  const controller = new AbortController();
  const aborted = failure(connect({ ...plain.address, signal: controller.signal }));
  await plain.accept();
  controller.abort();
  expect((await aborted).name).toBe('AbortError');
  expect((await failure(connect({ ...plain.address, timeout: 200 }))).code).toBe('UCS_ERR_TIMED_OUT');
});

test('calls that overlap keep their order, peers keep their messages apart, and an abort takes none', async () => {
  const listener = await testListener();
  const pairs = [];
  while (pairs.length < 2) pairs.push(await Promise.all([connect(listener.address), listener.accept()]));
  const signal = AbortSignal.timeout(10);
  const aborted = ['receive', 'receiveMulti', 'receiveActive'].map((call) =>
    failure(pairs[0][1][call]({ signal })),
  );
  for (const { name } of await Promise.all(aborted)) expect(name).toBe('AbortError');

  const exchanges = pairs.map(async ([client, server], seed) => {
    const [a, b, c] = [pattern(300 * KIB, seed), pattern(3, seed), pattern(5, seed)];
    const receives = [
      server.receiveObject(),
      server.receiveMulti(),
      server.receive({ into: Buffer.alloc(9) }),
    ];
    await Promise.all([client.sendObject(a), client.sendMulti([b, a]), client.send(c), client.sendActive(b)]);
    const received = await Promise.all([...receives, server.receiveActive()]);
    expect(received.flat().map(hex)).toEqual([a, b, a, c, b].map(hex));
    await Promise.all([client.close(), server.close()]);
  });
  await Promise.all(exchanges);
});

test('a receiveActive can be aborted while the sender has stalled in the body, and loses nothing', async () => {
  const listener = await testListener();
  const child = startChild(
    async ({ ucx, args, pattern, report }) => {
      const peer = await ucx.connect(args.address);
      await peer.receive();
      const sent = peer.sendActive(pattern(2 ** 23));
      void report('sent');
      process.kill(process.pid, 'SIGSTOP');
      await sent;
    },
    { entry: 'ucx-ts/ucxx', address: listener.address },
    { env: { UCX_TLS: 'tcp' } },
  );
  const peer = await listener.accept();
  await peer.send(Buffer.from('go'));
  await child.next();
  expect((await failure(peer.receiveActive({ signal: AbortSignal.timeout(200) }))).name).toBe('AbortError');
  const waker = setInterval(() => child.kill('SIGCONT'), 20);
  onTestFinished(() => clearInterval(waker));
  expect((await peer.receiveActive()).equals(pattern(2 ** 23))).toBe(true);
  await peer.close();
});
