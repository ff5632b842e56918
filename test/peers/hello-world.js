// Both ends of UCX's hello-world exchange, through the facade. The server sends its worker address over a
// socket; the client sends its own by tag; the server answers by tag; then both meet on the socket.
// `node hello-world.js PORT [meet]` runs the client, and prints the text that it got.
import { once } from 'node:events';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import { createWorker } from 'ucx-ts';

const TAG = 0x1337a880;
const LENGTH_BYTES = 8;
const BARRIER_BYTES = 4;

function lengthOf(bytes) {
  return Buffer.from(BigUint64Array.of(BigInt(bytes.length)).buffer);
}

async function read(socket, size) {
  for (let bytes; !socket.readableEnded; await once(socket, 'readable')) {
    if ((bytes = socket.read(size))) return bytes;
  }
  throw new Error('The socket ended early');
}

async function receiveWithLength(worker) {
  const { data } = await worker.receiveTag(TAG);
  const content = data.subarray(LENGTH_BYTES);
  if (!lengthOf(content).equals(data.subarray(0, LENGTH_BYTES))) throw new Error('The length is wrong');
  return content;
}

export async function meet(socket) {
  socket.write(Buffer.alloc(BARRIER_BYTES));
  await read(socket, BARRIER_BYTES);
  socket.end();
}

export async function serve(worker, socket, text) {
  socket.write(Buffer.concat([lengthOf(worker.nativeAddress), worker.nativeAddress]));
  const client = await worker.connect({ nativeAddress: await receiveWithLength(worker) });
  await client.sendTag(TAG, [lengthOf(text), text]);
  await client.close();
}

async function fetchText(worker, socket) {
  const addressLength = Number((await read(socket, LENGTH_BYTES)).readBigUInt64LE());
  const server = await worker.connect({ nativeAddress: await read(socket, addressLength) });
  await server.sendTag(TAG, [lengthOf(worker.nativeAddress), worker.nativeAddress]);
  const text = await receiveWithLength(worker);
  await server.close();
  return text;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const worker = createWorker();
  const socket = connect(Number(process.argv[2]), '127.0.0.1');
  process.stdout.write(await fetchText(worker, socket));
  if (process.argv[3] === 'meet') await meet(socket);
  else socket.destroy();
  await worker.close();
}
