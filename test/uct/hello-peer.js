// Plays either end of UCX's uct_hello_world example, which swaps addresses over a socket of its own.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { openInterface } from 'ucx-ts/uct';

const { role, port, options, method, text } = JSON.parse(process.argv[2]);
const host = '127.0.0.1';
const iface = openInterface(options);
const message = new Promise((resolve) => iface.onActive(0, resolve));

async function accept() {
  const server = createServer().listen(port, host, () => console.log('listening'));
  const [client] = await once(server, 'connection');
  server.close();
  return client;
}

const socket = role === 'server' ? await accept() : connect(port, host);

async function read(length) {
  for (let bytes; ; await once(socket, 'readable')) if ((bytes = socket.read(length))) return bytes;
}

/** Each side sends a 64-bit length and then the bytes. */
async function swap(bytes) {
  if (bytes.length === 0) return bytes;
  socket.write(Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(bytes.length)).buffer), bytes]));
  return read(Number((await read(8)).readBigUInt64LE()));
}

async function barrier() {
  socket.write(Buffer.alloc(4));
  await read(4);
}

const own = iface.nativeAddress;
const nativeAddress = { device: await swap(own.device), interface: await swap(own.interface) };
let endpoint;
if (iface.info.flags.includes('CONNECT_TO_EP')) {
  endpoint = iface.createEndpoint();
  endpoint.connect({
    nativeAddress: { ...nativeAddress, endpoint: await swap(endpoint.nativeAddress.endpoint) },
  });
  await barrier();
} else {
  endpoint = iface.connect({ nativeAddress });
}

if (role === 'server') console.log(`received ${(await message).toString('hex')}`);
else await endpoint.sendActive(0, Buffer.from(text), { method });
await barrier();
socket.destroy();
await iface.close();
