// As much of torchrun's TCPStore as a rank uses.
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:net';
import { onTestFinished } from 'vitest';

const QUERY = { validate: 0, set: 1, get: 3, wait: 6 };

export async function startTorchStore() {
  const values = new Map();
  const events = new EventEmitter();
  async function serve(socket) {
    const take = async (length) => {
      for (let bytes; ; await once(socket, 'readable')) if ((bytes = socket.read(length))) return bytes;
    };
    const sized = async () => String(await take((await take(8)).readUInt32LE()));
    for (;;) {
      const [query] = await take(1);
      if (query === QUERY.validate) await take(4);
      if (query === QUERY.set) events.emit('set', values.set(await sized(), await sized()));
      if (query === QUERY.wait) {
        await take(8);
        for (const key = await sized(); !values.has(key);) await once(events, 'set');
        socket.write(Buffer.of(0));
      }
      if (query === QUERY.get) {
        const value = values.get(await sized());
        socket.write(
          Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(value.length)).buffer), Buffer.from(value)]),
        );
        events.emit('get');
      }
    }
  }
  const server = createServer(
    (socket) => void serve(socket.on('error', () => {})).catch(() => socket.destroy()),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { events, place: { host: '127.0.0.1', port: server.address().port } };
}
