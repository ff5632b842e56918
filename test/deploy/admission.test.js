// Who gets in: secrets, versions, and the filter on UCX's own ports.
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { connect, createServer } from 'node:net';
import { crc32 } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';
import { failure, pattern } from '../support/data.js';
import {
  createLinkedNamespaces,
  createNamespace,
  DEVICE,
  hasNamespaces,
  hasVeth,
  LEFT_IP,
} from '../support/namespace.js';
import { testWorker } from '../support/pair.js';

const GREETING = Buffer.from('UCXT\x02\0\0\0');
const word = (value) => new Uint8Array(Uint32Array.of(value).buffer);

function seal(kind, version, content) {
  const sealed = Buffer.concat([Buffer.from('UCXT'), Buffer.of(kind, version), Buffer.from(content)]);
  return Buffer.concat([sealed, word(crc32(sealed))]);
}

function frame(fields) {
  const sealed = seal(6, 1, JSON.stringify(fields));
  return Buffer.concat([word(sealed.length), sealed]);
}

async function serve(onSocket) {
  const server = createServer((socket) => onSocket(socket.on('error', () => {})));
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

describe('a secret', () => {
  test.each([
    ['sesame', undefined],
    ['sesame', 'barley'],
    [undefined, 'sesame'],
  ])('%s at the listener turns away a client with %s, and the listener goes on', async (secret, given) => {
    const listener = await testWorker().listen({ secret });
    const worker = testWorker();
    expect(await failure(worker.connect({ ...listener.address, secret: given }))).toMatchObject({
      code: 'UCS_ERR_REJECTED',
      message: expect.stringContaining('the same secret'),
    });
    await (await worker.connect({ ...listener.address, secret })).send(pattern(8));
    expect(await (await listener.accept()).receive()).toEqual(pattern(8));
  });

  test('is the same as text and as bytes, and never crosses the wire', async () => {
    const secret = 'a long phrase that nobody guesses';
    const listener = await testWorker().listen({ secret: new TextEncoder().encode(secret) });
    const seen = [];
    const port = await serve((client) => {
      const server = connect(listener.address).on('error', () => {});
      for (const side of [client, server]) side.on('data', (bytes) => seen.push(bytes));
      client.pipe(server).pipe(client);
    });
    await (await testWorker().connect({ port, secret })).close();
    const wire = Buffer.concat(seen).toString('latin1');
    expect(wire).toContain('"proof"');
    for (const encoding of ['utf8', 'hex', 'base64url'])
      expect(wire).not.toContain(Buffer.from(secret).toString(encoding));
  });

  test('keeps out a plain client, and tells a stranger nothing of the worker', async () => {
    const listener = await testWorker().listen({ secret: 'sesame' });
    const plain = testWorker().connect({ ...listener.address, native: true, timeout: 3000 });
    expect((await failure(plain)).name).toBe('UcxError');
    const stranger = connect(listener.address)
      .on('error', () => {})
      .end(GREETING);
    const [answer] = await once(stranger, 'data');
    expect(Object.keys(JSON.parse(answer.subarray(10, -4)))).toEqual(['protocol', 'release', 'challenge']);
  });

  test('is not taken on trust from a listener', async () => {
    const port = await serve((socket) => {
      socket.write(frame({ protocol: 3, challenge: 'x' }));
      socket.write(frame({ protocol: 3, proof: 'made up' }));
    });
    expect((await failure(testWorker().connect({ port, secret: 'sesame' }))).code).toBe('UCS_ERR_REJECTED');
  });

  test('that cannot be used is refused without being shown', async () => {
    const worker = testWorker();
    await expect(worker.listen({ secret: '' })).rejects.toThrow('secret must not be empty');
    expect((await failure(worker.listen({ secret: 123_456 }))).message).not.toContain('123');
    await expect(worker.connect({ port: 1, native: true, secret: 'x' })).rejects.toThrow(TypeError);
    await expect(worker.connect({ workerAddress: worker.address, secret: 'x' })).rejects.toThrow(TypeError);
  });
});

describe('another version', () => {
  const { version } = createRequire(import.meta.url)('ucx-ts/package.json');

  test.each([
    [{ protocol: 2 }, 'protocol 2 (ucx-ts before 0.2.0)'],
    [{ protocol: 99, release: '7.1.0-rc.1' }, 'protocol 99 (ucx-ts 7.1.0-rc.1)'],
  ])('of a server is refused with both releases: %o', async (first, theirs) => {
    const port = await serve((socket) => socket.write(frame(first)));
    const { code, message } = await failure(testWorker().connect({ port, timeout: Infinity }));
    expect(code).toBe('ERR_UCX_PROTOCOL');
    for (const part of [theirs, `(ucx-ts ${version})`, 'Upgrade both ends']) expect(message).toContain(part);
  });

  test('of a client is told our release', async () => {
    const client = connect((await testWorker().listen()).address);
    onTestFinished(() => client.destroy());
    client.write(GREETING);
    expect(String(await once(client, 'data'))).toContain(`"release":"${version}"`);
  });

  test('of a client does no harm', async () => {
    const listener = await testWorker().listen();
    const old = connect(listener.address).on('error', () => {});
    old.resume().write(Buffer.concat([GREETING, frame({ protocol: 2, features: [], address: '' })]));
    await once(old, 'close');
    await (await testWorker().connect(listener.address)).send(pattern(8));
    expect(await (await listener.accept()).receive()).toEqual(pattern(8));
  });

  test('of an address is refused by name', async () => {
    const connecting = testWorker().connect({ workerAddress: seal(1, 1, pattern(200)) });
    await expect(connecting).rejects.toThrow(/format version 1; upgrade both ends/);
  });
});

test.runIf(hasNamespaces).each([
  ["another worker's own", 'sm', /another has its port/],
  ["UCX's", 'tcp', /the peer has gone/],
])('a stale address is refused once its port is %s', async (_name, TLS, message) => {
  const child = startChild(
    async ({ args, makeWorker, assert, report }) => {
      const onPort = (TLS) => makeWorker({ config: { TLS, TCP_PORT_RANGE: '21000-21000' } });
      const old = onPort('sm');
      const workerAddress = old.address;
      await old.close();
      const [current, client] = [onPort(args.TLS), makeWorker()];
      if (args.TLS === 'sm') assert.notDeepEqual(current.address, workerAddress);
      await report(await client.connect({ workerAddress }).catch((error) => error.message));
      await client.connect((await current.listen()).address);
      await Promise.all([client.close(), current.close()]);
    },
    { TLS },
    { under: (await createNamespace()).command() },
  );
  expect(await child.next()).toMatch(message);
  await expectSuccess(child);
});

describe.runIf(hasVeth)("UCX's own port", () => {
  const inside = (namespace) => ({ under: namespace.command(), env: { UCX_NET_DEVICES: DEVICE } });

  /** Whether a socket from `right` gets through to it. */
  async function isOpen(right) {
    const probe = ({ require, args, report }) => {
      const socket = require('node:net').connect({ host: args.host, port: 21_000, timeout: 500 });
      for (const event of ['connect', 'timeout'])
        socket.on(event, () => report(event === 'connect').then(() => process.exit()));
    };
    return startChild(probe, { host: LEFT_IP }, inside(right)).next();
  }

  test('admits another machine only while it has a session, or once a plain peer is asked for', async () => {
    const { left, right } = await createLinkedNamespaces();
    const server = startChild(
      async ({ listen, next, report }) => {
        const { worker, listener } = await listen();
        await (
          await listener.accept()
        ).closed;
        await report('closed');
        await next();
        await report(worker.nativeAddress.length);
      },
      { listen: { host: LEFT_IP }, config: { TCP_PORT_RANGE: '21000-21000' } },
      inside(left),
    );
    const address = await server.next();
    expect(await isOpen(right)).toBe(false);
    const visit = async ({ connect, report, next }) => {
      await report((await connect()).peer.transports);
      await next();
    };
    const client = startChild(visit, { address }, inside(right));
    expect(await client.next()).toEqual(['tcp']);
    client.tell('leave');
    await server.next();
    expect(await isOpen(right)).toBe(false);
    server.tell('ask for plain peers');
    await server.next();
    expect(await isOpen(right)).toBe(true);
  });

  test('stays shut to a client without the secret', async () => {
    const { left, right } = await createLinkedNamespaces();
    const listen = { host: LEFT_IP, secret: 'sesame' };
    const args = { listen, config: { TCP_PORT_RANGE: '21000-21000' } };
    const address = await startChild(({ listen }) => listen(), args, inside(left)).next();
    const visit = (how) => {
      const body = ({ connect, report }) =>
        connect().then(
          ({ peer }) => report(peer.transports),
          ({ code }) => report(code),
        );
      return startChild(body, { address: { ...address, ...how } }, inside(right)).next();
    };
    expect(await visit({ secret: 'barley' })).toBe('UCS_ERR_REJECTED');
    expect(await visit({ native: true })).toMatch(/^UCS_ERR_/);
    expect(await isOpen(right)).toBe(false);
    expect(await visit({ secret: 'sesame' })).toEqual(['tcp']);
  });
});
