// One suite for both: what node:net does here is the specification.
import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import * as tls from 'node:tls';
import { promisify } from 'node:util';
import * as ucxNet from 'ucx-ts/net';
import { describe, expect, test } from 'vitest';
import { expectCleanExits, expectSuccess, startChild } from '../support/child.js';
import { MIB, pattern, staysPending } from '../support/data.js';
import { connectedPair, testWorker } from '../support/pair.js';
import { event, history, host, KINDS, serversOf } from './sockets.js';

describe.each(KINDS)('%s', (name, net) => {
  const { listening, pair } = serversOf(net);

  test('writes made before the connection arrive, and the events come in order', async () => {
    const { port } = await listening({}, (socket) => socket.pipe(socket));
    const client = net.connect(String(port), host);
    expect([client.connecting, client.pending, client.readyState]).toEqual([true, true, 'opening']);
    expect([client.address(), client.remotePort]).toEqual([{}, undefined]);
    const events = history(client);
    let echo = '';
    client.on('data', (chunk) => (echo += chunk));
    client.write('');
    client.write('é, ');
    client.end(new Uint8Array([111, 107]));
    expect(await events).toEqual(['connect', 'ready', 'finish', 'end', 'close false']);
    expect([echo, client.bytesRead, client.bytesWritten, client.readyState]).toEqual([
      'é, ok',
      6,
      6,
      'closed',
    ]);
  });

  test('each end has the addresses of both', async () => {
    const { server, port, client, accepted } = await pair();
    const address = { address: host, family: 'IPv4', port };
    expect([server.address(), accepted.address()]).toEqual([address, address]);
    expect([client.remoteAddress, client.remoteFamily, client.remotePort]).toEqual([host, 'IPv4', port]);
    expect([client.localAddress, client.localFamily]).toEqual([accepted.remoteAddress, 'IPv4']);
    expect(client.localPort).toBe(accepted.remotePort);
    expect(client.localPort).toBeGreaterThan(0);
    expect([client.readyState, client.pending]).toEqual(['open', false]);
  });

  test('large and corked writes arrive whole', async () => {
    const { client, accepted } = await pair();
    const chunks = [pattern(5 * MIB + 1), ...Array.from({ length: 3000 }, (_, seed) => pattern(7, seed))];
    client.cork();
    for (const chunk of chunks) client.write(chunk);
    client.end();
    expect((await buffer(accepted)).equals(Buffer.concat(chunks))).toBe(true);
  });

  test('a small write has left when it returns, so no answer overtakes its callback', async () => {
    const { client } = await pair();
    client.write('request');
    expect([client.bufferSize, client.bytesWritten]).toEqual([0, 7]);
  });

  test('a reader that is behind gets many small writes in few chunks', async () => {
    const { client, accepted } = await pair({ pauseOnConnect: true });
    const parts = Array.from({ length: 1000 }, (_, seed) => pattern(seed === 500 ? 5000 : 9, seed));
    for (const part of parts) client.write(part);
    await once(client.end(), 'finish');
    expect(accepted.bytesRead).toBe(0);
    const chunks = [];
    await once(accepted.on('data', (chunk) => chunks.push(chunk)).resume(), 'end');
    expect(Buffer.concat(chunks).equals(Buffer.concat(parts))).toBe(true);
    expect(chunks.length).toBeLessThan(100);
  });

  test('a socket goes on after a listener has thrown', async () => {
    const { port } = await listening({}, (socket) => socket.pipe(socket));
    const child = startChild(
      ({ args, require, report }) => {
        const seen = [];
        process.on('uncaughtException', ({ message }) => seen.push(message));
        const fail = (message) => {
          throw new Error(message);
        };
        const socket = require(args.name).connect(args.port, '127.0.0.1', () => {
          socket.write('first', () => fail('written'));
        });
        socket.on('data', (chunk) => {
          if (!socket.writableEnded) socket.end('second');
          fail(String(chunk));
        });
        socket.on('close', () => report(seen));
      },
      { name, port },
    );
    expect(await child.next()).toEqual(['written', 'first', 'second']);
  });

  test('a socket connects again after a refusal and after a close', async () => {
    const closed = await listening();
    const { port } = await listening({}, (socket) => socket.on('error', () => {}).pipe(socket));
    closed.server.close();
    const client = net.connect(closed.port, host);
    let echo = '';
    client.on('data', (chunk) => (echo += chunk));
    expect(await history(client)).toEqual(['ECONNREFUSED', 'close true']);
    for (const word of ['one', 'three']) {
      const events = history(client.connect(port, host).end(word));
      expect(await events).toEqual(['connect', 'ready', 'finish', 'end', 'close false']);
      expect([client.bytesRead, client.bytesWritten]).toEqual([word.length, word.length]);
    }
    expect(echo).toBe('onethree');
  });

  test('a paused reader holds the writer back', async () => {
    const { client, accepted } = await pair({ pauseOnConnect: true });
    expect(client.write(Buffer.alloc(64 * MIB))).toBe(false);
    const drained = once(client, 'drain');
    expect(await staysPending(drained)).toBe(true);
    expect(accepted.bytesRead).toBeLessThan(MIB);
    accepted.resume();
    await drained;
  });

  test('with allowHalfOpen an end can still answer after the other has ended', async () => {
    const { client, accepted } = await pair({ allowHalfOpen: true });
    client.end('question');
    await once(accepted.resume(), 'end');
    await sleep(20);
    expect([client.readyState, accepted.readyState]).toEqual(['readOnly', 'writeOnly']);
    accepted.end('answer');
    expect(await text(client)).toBe('answer');
  });

  test('without it, an end that nobody reads closes too, and a later write is EPIPE', async () => {
    const { client, accepted } = await pair();
    const events = history(accepted);
    client.end();
    expect(await events).toEqual(['end', 'finish', 'close false']);
    expect((await new Promise((resolve) => accepted.write('late', resolve))).code).toBe('EPIPE');
  });

  test('destroy ends the connection after what was written', async () => {
    const { server, client, accepted } = await pair();
    const events = history(accepted);
    const first = once(accepted, 'data');
    client.write('last words', () => client.destroy());
    expect(String((await first)[0])).toBe('last words');
    expect(await events).toEqual(['end', 'finish', 'close false']);
    expect(await new Promise((resolve) => server.getConnections((_, count) => resolve(count)))).toBe(0);
  });

  test('small writes of one tick all arrive although it ends with destroy', async () => {
    const { client, accepted } = await pair();
    for (const letter of 'abc') client.write(letter);
    client.destroy();
    expect(await text(accepted)).toBe('abc');
  });

  test.each([
    ['exit after small writes', 3],
    ['unref and a large write', 3 + 5_000_000],
  ])('all arrives after %s', async (ending, length) => {
    const { server, port } = await listening();
    const child = startChild(
      ({ args, require }) => {
        const socket = require(args.name).connect(args.port, '127.0.0.1', () => {
          for (const letter of 'abc') socket.write(letter);
          if (args.ending.startsWith('exit')) process.exit(0);
          socket.unref().end(Buffer.alloc(5_000_000));
        });
      },
      { name, port, ending },
    );
    const [accepted] = await once(server, 'connection');
    expect((await buffer(accepted)).length).toBe(length);
    await expectSuccess(child);
  });

  test('destroySoon lets all that is queued leave first', async () => {
    const { client, accepted } = await pair();
    client.write(pattern(12 * MIB));
    client.destroySoon();
    expect((await buffer(accepted)).length).toBe(12 * MIB);
  });

  test('resetAndDestroy gives the peer ECONNRESET', async () => {
    const { client, accepted } = await pair();
    const events = history(accepted);
    client.resetAndDestroy();
    expect(await events).toEqual(['ECONNRESET', 'close true']);
  });

  test('writing on to a peer that has gone is EPIPE', async () => {
    const { client, accepted } = await pair({ allowHalfOpen: true });
    const events = history(accepted.resume());
    await Promise.all([once(client.destroy(), 'close'), once(accepted, 'end')]);
    const write = () => new Promise((resolve) => accepted.write('anyone?', resolve));
    expect(await write()).toBeFalsy();
    for (let tries = 0; tries < 1000 && !(await write()); tries++) await sleep(5);
    expect(await events).toEqual(['end', 'EPIPE', 'close true']);
  });

  test('a timeout is an event that leaves the socket open, and traffic sets it going again', async () => {
    const { client, accepted } = await pair();
    await new Promise((resolve) => client.setTimeout(10, resolve));
    expect([client.timeout, client.destroyed]).toEqual([10, false]);
    const again = once(client.resume(), 'timeout');
    expect(await staysPending(again, 40)).toBe(true);
    accepted.write('.');
    await again;
    expect(await staysPending(once(client.setTimeout(10).setTimeout(0), 'timeout'), 40)).toBe(true);
    expect(() => client.setTimeout(-1)).toThrow(expect.objectContaining({ code: 'ERR_OUT_OF_RANGE' }));
  });

  test('a closed port is ECONNREFUSED, and a taken one EADDRINUSE', async () => {
    const { server, port } = await listening();
    const second = net.createServer().listen(port, host);
    expect(await event(second, 'error')).toMatchObject({ code: 'EADDRINUSE', syscall: 'listen', port });
    await once(server.close(), 'close');
    const client = net.connect({ host, port });
    const [error, events] = await Promise.all([event(client, 'error'), history(client)]);
    expect(error).toMatchObject({ errno: -111, syscall: 'connect', address: host, port });
    expect(events).toEqual(['ECONNREFUSED', 'close true']);
    await once(second.listen(port, host), 'listening');
    await once(second.close(), 'close');
  });

  test('a server can close and take its port again at once', async () => {
    const { server, port } = await listening();
    await Promise.all([once(server, 'close'), once(server.close().listen(port, host), 'listening')]);
    expect(server.address().port).toBe(port);
  });

  test('misuse has the same codes', async () => {
    const { server } = await listening();
    const codeOf = (code) => expect.objectContaining({ code });
    expect(() => net.connect({ host, port: 70_000 })).toThrow(codeOf('ERR_SOCKET_BAD_PORT'));
    expect(() => server.listen(0, host)).toThrow(codeOf('ERR_SERVER_ALREADY_LISTEN'));
    expect(await new Promise((resolve) => net.createServer().close(resolve))).toEqual(
      codeOf('ERR_SERVER_NOT_RUNNING'),
    );
  });

  test('a signal or destroy calls a connection off', async () => {
    const { port } = await listening({}, (socket) => socket.on('error', () => {}));
    expect(await history(net.connect({ host, port }).destroy())).toEqual(['close false']);
    const aborted = net.connect({ host, port, signal: AbortSignal.abort() });
    expect(await history(aborted)).toEqual(['ABORT_ERR', expect.stringMatching(/^close/)]);
    const controller = new AbortController();
    const events = history(net.connect({ host, port, signal: controller.signal }));
    controller.abort();
    expect(await events).toEqual(['ABORT_ERR', 'close true']);
  });

  test('a closed server keeps its connections, and says close after the last', async () => {
    const { server, client, accepted } = await pair();
    const closed = once(server.close(), 'close');
    expect([server.listening, server.address()]).toEqual([false, null]);
    expect(await staysPending(closed, 40)).toBe(true);
    client.end('still here');
    expect(await text(accepted)).toBe('still here');
    await closed;
  });

  test("a server closes although its socket's listeners were all removed", async () => {
    const { server, accepted } = await pair();
    accepted.removeAllListeners().destroy();
    await once(server.close(), 'close');
    expect(await promisify(server.getConnections).call(server)).toBe(0);
  });

  test('a client beyond maxConnections is dropped', async () => {
    const { server, port } = await pair();
    server.maxConnections = 1;
    const [[dropped], events] = await Promise.all([once(server, 'drop'), history(net.connect(port, host))]);
    expect(dropped.remoteAddress).toBe(host);
    expect(events.at(-1)).toMatch(/^close/);
  });

  test('under node:tls, an answer that follows the end arrives whole at a slow reader', async () => {
    const { client, accepted } = await pair();
    const psk = Buffer.from('a key that both ends know');
    const answer = pattern(2 * MIB);
    // It is still writing when the client's end arrives.
    const serve = tls.createServer({ pskCallback: () => psk }, (socket) => {
      socket.once('data', () => {
        for (let at = 0; at < answer.length; at += MIB / 64) socket.write(answer.subarray(at, at + MIB / 64));
        socket.write('', () => socket.end());
      });
    });
    serve.emit('connection', accepted);
    const secure = tls.connect({
      socket: client,
      pskCallback: () => ({ identity: 'test', psk }),
      checkServerIdentity: () => undefined,
    });
    await once(secure, 'secureConnect');
    const closed = Promise.all([client, accepted].map((socket) => event(socket, 'close')));
    const chunks = [];
    for await (const chunk of secure.end('question')) await sleep(chunks.push(chunk) % 8 ? 0 : 5);
    expect(Buffer.concat(chunks).equals(answer)).toBe(true);
    await closed;
  });

  test('an open socket keeps a process alive until unref, and its exit is an end', async () => {
    const { server, port } = await listening();
    const accepting = once(server, 'connection');
    const child = startChild(
      ({ args: { name, host, port }, require }) => {
        const net = require(name);
        net.createServer().listen(0, host).unref();
        const socket = net.connect(port, host).on('data', () => socket.unref());
      },
      { name, host, port },
    );
    const [accepted] = await accepting;
    const events = history(accepted);
    expect(await staysPending(child.exited)).toBe(true);
    accepted.write('let go');
    await expectCleanExits(child);
    expect(await events).toEqual(['end', 'finish', 'close false']);
  });
});

describe('ucx-ts/net alone', () => {
  test('a killed peer is ECONNRESET, since what it sent last may be lost', async () => {
    const child = startChild(({ require, report }) => {
      const server = require('ucx-ts/net').createServer((socket) => socket.write('here'));
      server.listen(() => void report(server.address().port));
    });
    const client = ucxNet.connect(await child.next());
    await once(client, 'data');
    child.kill();
    expect(await event(client, 'error')).toMatchObject({ code: 'ECONNRESET', cause: { name: 'UcxError' } });
  });

  test('a peer that is not ucx-ts/net is EPROTO, and a server drops one', async () => {
    const { a, listener } = await connectedPair();
    const failed = event(ucxNet.connect(listener.address), 'error');
    await (await listener.accept()).send(Buffer.from('something else'));
    expect((await failed).code).toBe('EPROTO');

    const server = ucxNet.createServer(() => expect.unreachable()).listen();
    await once(server, 'listening');
    const stranger = await a.connect({ port: server.address().port });
    await stranger.send(Buffer.from('something else'));
    expect(await stranger.closed).toBeUndefined();
    await once(server.close(), 'close');
  });

  test('connecting a socket that is in use is EISCONN', async () => {
    const { port, client } = await serversOf(ucxNet).pair();
    expect(await history(client.connect(port))).toEqual(['EISCONN', 'close true']);
  });

  test('a worker of your own picks the transport, and closing it closes the server', async () => {
    const worker = testWorker({ config: { TLS: 'tcp' } });
    const server = ucxNet.createServer({ worker }).listen();
    await once(server, 'listening');
    const client = ucxNet.connect({ port: server.address().port });
    await Promise.all([once(client, 'connect'), once(server, 'connection')]);
    expect(client.endpoint.transports).toEqual(['tcp']);
    await Promise.all([once(server, 'close'), once(client, 'close'), worker.close()]);
  });
});
