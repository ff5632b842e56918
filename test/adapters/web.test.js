import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as http from 'node:http';
import * as http2 from 'node:http2';
import { join } from 'node:path';
import { buffer, json, text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import * as tls from 'node:tls';
import { Agent, connect, createServer } from 'ucx-ts/net';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { failure, MIB, pattern } from '../support/data.js';

const PATIENT = { timeout: 30_000 };
const large = pattern(4 * MIB);
let servers;
let exited;
let ports;

beforeAll(async () => {
  servers = spawn(process.execPath, [join(import.meta.dirname, 'web-servers.js')], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  exited = once(servers, 'exit');
  ports = JSON.parse((await once(servers.stdout, 'data'))[0]);
});

afterAll(async () => {
  servers.stdin.end();
  expect(await exited).toEqual([0, null]);
});

function testAgent(options) {
  const agent = new Agent(options);
  onTestFinished(() => agent.destroy());
  return agent;
}

async function request(options, body) {
  const outgoing = http.request({ port: ports.http, method: 'POST', ...options }).end(body);
  return (await once(outgoing, 'response'))[0];
}

test('a keep-alive agent uses one connection for many requests, of any size', async () => {
  const agent = testAgent({ keepAlive: true, maxSockets: 1 });
  const clients = new Set();
  for (let count = 0; count < 20; count++) clients.add(await text(await request({ agent, path: '/client' })));
  expect(clients.size).toBe(1);
  expect((await buffer(await request({ agent }, large))).equals(large)).toBe(true);
});

test('the chunks of large bodies stay as they came, whoever keeps them and however late', async () => {
  const agent = testAgent({ keepAlive: true });
  const readers = {
    flowing: (response, kept) =>
      once(
        response.on('data', (chunk) => kept.push(chunk)),
        'end',
      ),
    async slow(response, kept) {
      for await (const chunk of response) await sleep(kept.push(chunk) % 2);
    },
    async besideTheParser(response, kept) {
      const raw = [];
      const tap = (chunk) => raw.push([chunk, Buffer.from(chunk)]);
      const socket = response.socket.on('data', tap);
      await readers.flowing(response, kept);
      socket.off('data', tap);
      expect(raw.every(([chunk, copy]) => chunk.equals(copy))).toBe(true);
    },
  };
  const exchanges = [...Object.values(readers), readers.flowing].map(async (read, seed) => {
    const [body, kept] = [pattern(3 * MIB + seed, seed), []];
    await read(await request({ agent }, body), kept);
    return { body, kept };
  });
  for (const { body, kept } of await Promise.all(exchanges))
    expect(Buffer.concat(kept).equals(body)).toBe(true);
});

test('finished requests leave no connection open', async () => {
  const agent = testAgent({ maxSockets: 10 });
  const bodies = Array.from({ length: 30 }, (_, index) => String(index));
  expect(await Promise.all(bodies.map(async (body) => text(await request({ agent }, body))))).toEqual(bodies);
  await expect.poll(async () => text(await request({ agent, path: '/open' })), PATIENT).toBe('1');
});

test("the server's three timeouts hold", async () => {
  const answerTo = (port, bytes) => {
    const socket = connect(port);
    socket.write(bytes);
    return text(socket);
  };
  expect(
    await Promise.all([
      answerTo(ports.idleTimeout, ''),
      answerTo(ports.requestTimeout, 'GET / HTTP/1.1\r\n'),
      answerTo(ports.keepAliveTimeout, 'GET / HTTP/1.1\r\nHost: here\r\n\r\n'),
    ]),
  ).toEqual([
    '',
    expect.stringMatching(/^HTTP\/1.1 408 /),
    expect.stringContaining('Connection: keep-alive'),
  ]);
});

test("a client's timeout and signal hold", async () => {
  const agent = testAgent();
  const slow = http.get({ agent, port: ports.http, path: '/never', timeout: 20 });
  await once(slow, 'timeout');
  expect((await once(slow.destroy(), 'error'))[0].code).toBe('ECONNRESET');
  const aborted = request({ agent, path: '/never', signal: AbortSignal.timeout(20) });
  expect((await failure(aborted)).name).toBe('AbortError');
});

test('closing a server ends its idle HTTP connections', async () => {
  const serve = http.createServer({ keepAliveTimeout: 600_000 }, (_, response) => response.end('ok'));
  const server = createServer({ serve }).listen();
  await once(server, 'listening');
  const agent = testAgent({ keepAlive: true });
  expect(await text(await request({ agent, port: server.address().port }))).toBe('ok');
  await once(server.close(), 'close');
});

test('node:http2 multiplexes streams', async () => {
  const session = http2.connect('http://127.0.0.1', { createConnection: () => connect(ports.http2) });
  const bodies = [large.subarray(0, MIB), pattern(10), pattern(100_000, 1)];
  const echoes = bodies.map((body) => buffer(session.request({ ':method': 'POST' }).end(body)));
  expect(Buffer.concat(await Promise.all(echoes)).equals(Buffer.concat(bodies))).toBe(true);
  await new Promise((resolve) => session.close(resolve));
});

test('node:tls encrypts', async () => {
  const socket = tls.connect({
    socket: connect(ports.tls),
    pskCallback: () => ({ identity: 'test', psk: Buffer.from('a key that both ends know') }),
    checkServerIdentity: () => undefined,
  });
  await once(socket, 'secureConnect');
  expect(socket.getProtocol()).toBe('TLSv1.3');
  expect((await buffer(socket.end(large))).equals(large)).toBe(true);
});

test('ws echoes, and closes cleanly', async () => {
  const socket = new WebSocket(`ws://127.0.0.1:${ports.ws}`, { agent: testAgent() });
  await once(socket, 'open');
  socket.send(large);
  expect((await once(socket, 'message'))[0].equals(large)).toBe(true);
  socket.close(1000);
  expect((await once(socket, 'close'))[0]).toBe(1000);
});

test('Fastify routes, parses and knows the client', async () => {
  const headers = { 'content-type': 'application/json' };
  const response = await request(
    { agent: testAgent(), port: ports.fastify, path: '/sum/total', headers },
    '[1,2,3]',
  );
  expect(await json(response)).toEqual({ total: 6, ip: '127.0.0.1' });
});
