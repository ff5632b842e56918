// Servers of other people's, unchanged, each on a port of ucx-ts/net. Prints the ports, and runs until stdin ends.
import { once } from 'node:events';
import * as http from 'node:http';
import * as http2 from 'node:http2';
import * as tls from 'node:tls';
import Fastify from 'fastify';
import { createServer } from 'ucx-ts/net';
import { WebSocketServer } from 'ws';

async function portFor(serve) {
  const server = createServer({ serve }).listen();
  await once(server, 'listening');
  return server.address().port;
}

let open = 0;
const web = http.createServer((request, response) => {
  if (request.url === '/open') response.end(String(open));
  else if (request.url === '/client') response.end(String(request.socket.remotePort));
  else if (request.url !== '/never') request.pipe(response);
});
web.on('connection', (socket) => {
  open++;
  socket.on('close', () => open--);
});

const upgrading = http.createServer();
new WebSocketServer({ server: upgrading }).on('connection', (socket) => {
  socket.on('message', (data, binary) => socket.send(data, { binary }));
});

const app = Fastify();
app.post('/sum/:name', ({ params, body, ip }) => ({ [params.name]: body.reduce((a, b) => a + b), ip }));
await app.ready();

// A shared key needs no certificate.
const secret = { pskCallback: () => Buffer.from('a key that both ends know') };
const strict = { requestTimeout: 50, headersTimeout: 50, connectionsCheckingInterval: 20 };
const ports = {
  http: await portFor(web),
  idleTimeout: await portFor(http.createServer().setTimeout(50)),
  requestTimeout: await portFor(http.createServer(strict)),
  keepAliveTimeout: await portFor(
    http.createServer({ keepAliveTimeout: 1 }, (_, response) => response.end()),
  ),
  http2: await portFor(http2.createServer((request, response) => request.pipe(response))),
  tls: await portFor(tls.createServer(secret, (socket) => socket.pipe(socket))),
  ws: await portFor(upgrading),
  fastify: await portFor(app.server),
};
console.log(JSON.stringify(ports));
process.stdin.resume().on('end', () => process.exit());
