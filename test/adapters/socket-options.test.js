import { once } from 'node:events';
import * as http from 'node:http';
import { createRequire } from 'node:module';
import * as nodeNet from 'node:net';
import { networkInterfaces } from 'node:os';
import * as ucxNet from 'ucx-ts/net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { staysPending } from '../support/data.js';
import { event, history, host, KINDS, serversOf } from './sockets.js';

const hasIpv6 = networkInterfaces().lo.some(({ address }) => address === '::1');
const hasNewerOptions = 'isBlockList' in nodeNet.BlockList;
const codeOf = (code) => expect.objectContaining({ code });

function blocking(address) {
  const blockList = new nodeNet.BlockList();
  blockList.addAddress(address);
  return blockList;
}

describe.each(KINDS)('%s', (_name, net) => {
  const { listening, pair } = serversOf(net);

  test('lookup finds the host, and localAddress is where the client comes from', async () => {
    const lookup = (_host, _options, found) => process.nextTick(found, null, host, 4);
    const { server, port } = await listening();
    const client = net.connect({ port, host: 'localhost', lookup, localAddress: '127.0.0.2' });
    const events = [once(client, 'lookup'), once(server, 'connection'), once(client, 'connect')];
    const [found, [accepted]] = await Promise.all(events);
    expect(found).toEqual([null, host, 4, 'localhost']);
    expect([client.localAddress, accepted.remoteAddress]).toEqual(['127.0.0.2', '127.0.0.2']);
    expect(accepted.server).toBe(server);
    await once(client.end(), 'close');
  });

  test.runIf(hasIpv6)("a server on '::' takes IPv4 clients unless ipv6Only", async () => {
    const eventsWith = async (ipv6Only) => {
      const { port } = await listening({}, (socket) => socket.end(), { host: '::', ipv6Only });
      return (await history(net.connect(port, host))).at(0);
    };
    expect([await eventsWith(false), await eventsWith(true)]).toEqual(['connect', 'ECONNREFUSED']);
  });

  test.runIf(hasNewerOptions)("reusePort shares a port, and a client's blockList holds", async () => {
    const { port } = await listening({}, undefined, { reusePort: true });
    expect((await listening({}, undefined, { port, reusePort: true })).port).toBe(port);
    const client = net.connect({ host, port, blockList: blocking(host) });
    expect(await history(client)).toEqual(['ERR_IP_BLOCKED', 'close true']);
  });

  test('highWaterMark sets both directions of either end', async () => {
    const { client, accepted } = await pair({ highWaterMark: 100 }, { highWaterMark: 200 });
    const marks = [accepted, client].flatMap((end) => [end.readableHighWaterMark, end.writableHighWaterMark]);
    expect(marks).toEqual([100, 100, 200, 200]);
  });

  test("onread fills the program's buffers, and stops when told to", async () => {
    const reads = [];
    const callback = (length, buffer) => reads.push(buffer.toString('utf8', 0, length)) !== 2;
    const { client, accepted } = await pair({}, { onread: { buffer: () => Buffer.alloc(4), callback } });
    const ended = once(client, 'end');
    accepted.end('abcdefghij');
    await expect.poll(() => reads).toEqual(['abcd', 'efgh']);
    expect([await staysPending(ended, 40), client.bytesRead]).toEqual([true, 8]);
    client.resume();
    await ended;
    expect(reads).toEqual(['abcd', 'efgh', 'ij']);
  });

  test('a signal closes a server', async () => {
    const controller = new AbortController();
    const { server } = await listening({}, undefined, { signal: controller.signal });
    controller.abort();
    await once(server, 'close');
    expect(server.listening).toBe(false);
  });

  test.each([
    ['ERR_MISSING_ARGS', () => net.connect()],
    ['ERR_INVALID_ARG_TYPE', () => net.connect({ port: true })],
    ['ERR_INVALID_ARG_TYPE', () => net.connect({ port: 1, host: 'localhost', lookup: 1 })],
    ['ERR_INVALID_IP_ADDRESS', () => net.connect({ port: 1, localAddress: 'here' })],
    ['ERR_INVALID_ARG_VALUE', () => new net.Socket({ objectMode: true })],
    ['ERR_INVALID_ARG_TYPE', () => new net.Socket().setTimeout(1, 'later')],
    ['ERR_INVALID_ARG_TYPE', () => net.createServer('options')],
    ['ERR_INVALID_ARG_TYPE', () => net.createServer({ highWaterMark: 'high' })],
    ['ERR_INVALID_ARG_TYPE', () => net.createServer().listen({ port: 0, signal: true })],
    ['ERR_SOCKET_BAD_PORT', () => net.createServer().listen(-1)],
  ])('%s for %s', (code, misuse) => expect(misuse).toThrow(codeOf(code)));
});

describe('ucx-ts/net alone', () => {
  const { listening } = serversOf(ucxNet);

  test('with no host a server listens at once, and on loopback', () => {
    const server = ucxNet.createServer().listen();
    onTestFinished(() => void server.close());
    expect([server.listening, server.address().address]).toEqual([true, host]);
  });

  test("a blockList refuses its clients on every Node, and so does a served server's", async () => {
    const blockList = blocking('127.0.0.2');
    for (const options of [{ blockList }, { serve: Object.assign(http.createServer(), { blockList }) }]) {
      const clients = [];
      const { port } = await listening(options, (socket) => clients.push(socket.destroy().remoteAddress));
      const from = (localAddress) => history(ucxNet.connect({ port, localAddress }));
      expect(await from('127.0.0.2')).toEqual(['ECONNREFUSED', 'close true']);
      await from(host);
      expect(clients).toEqual([host]);
    }
  });

  test('a server with a secret takes the sockets and agents that have it, and no others', async () => {
    const serve = http.createServer((_request, response) => response.end());
    const { port } = await listening({ serve, secret: 'ours' });
    for (const secret of [undefined, 'theirs'])
      expect(await history(ucxNet.connect({ port, secret }))).toEqual(['ECONNREFUSED', 'close true']);
    expect(await history(new ucxNet.Socket({ secret: 'ours' }).connect(port).end())).toContain('connect');
    const agent = new ucxNet.Agent({ secret: 'ours' });
    const [response] = await once(http.get({ host, port, agent }), 'response');
    expect(response.resume().statusCode).toBe(200);
    expect(() => ucxNet.createServer().listen({ secret: 'ours' })).toThrow('secret to createServer');
  });

  test('what cannot be obeyed is refused by name', () => {
    const listen = (options) => ucxNet.createServer().listen(options);
    expect(() => ucxNet.connect('/run/app.sock')).toThrow('no socket paths');
    expect(() => listen({ path: '/run/app.sock' })).toThrow('no socket paths');
    expect(() => listen({ fd: 0 })).toThrow('a descriptor or a handle');
    expect(() => new ucxNet.Socket({ fd: 0 })).toThrow('a descriptor or a handle');
    expect(() => new ucxNet.Socket({ onread: {} })).toThrow('onread must have');
    expect(() => ucxNet.createServer({ blockList: [host] })).toThrow('net.BlockList');
  });

  test.skipIf(hasNewerOptions)('options that this Node would ignore are refused', () => {
    expect(() => ucxNet.createServer().listen({ reusePort: true })).toThrow('reusePort needs Node');
    expect(() => ucxNet.connect({ port: 1, blockList: blocking(host) })).toThrow('blockList needs Node');
  });

  test('a server that is no UCX peer gives an error, and not a connection', async () => {
    const { port } = await serversOf(nodeNet).listening({}, (socket) => socket.resume().end());
    expect((await event(ucxNet.connect(port), 'error')).code).toBe('ECONNRESET');
  });

  test("import, the default export and require() have node:net's names", () => {
    const required = createRequire(import.meta.url)('ucx-ts/net');
    const names = ['connect', 'createConnection', 'createServer', 'Server', 'Socket', 'BlockList', 'isIP'];
    expect(required).toBe(ucxNet.default);
    expect(Object.keys(ucxNet)).toEqual(expect.arrayContaining(names));
    expect(Object.keys(required)).toEqual(expect.arrayContaining([...names, 'Agent', 'Stream']));
    expect(required.Server()).toBeInstanceOf(ucxNet.Server);
    expect(new required.Socket()).toBeInstanceOf(ucxNet.Socket);
  });
});
