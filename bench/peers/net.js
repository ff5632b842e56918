// node:net with callbacks rather than promises, no Nagle delay, and unless `allocates`, `onread` at the receiving end.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { work } from '../work.js';

const CORKED_WRITES = 1024;

export async function open(role, channel, { tcp, polls, allocates, workUs }) {
  // An event loop with an immediate pending never sleeps.
  if (polls)
    setImmediate(function again() {
      setImmediate(again);
    });
  let onBytes;
  let socket;
  // Only a connecting socket takes `onread`, so the end that receives the floods is the one that connects.
  if (role === 'server') {
    const onread = {
      buffer: Buffer.alloc(1 << 20),
      callback: (length, buffer) => void onBytes(buffer, length),
    };
    socket = connect({ ...(await channel.next()), noDelay: true, ...(!allocates && { onread }) });
    if (allocates) socket.on('data', (chunk) => onBytes(chunk, chunk.length));
    await once(socket, 'connect');
  } else {
    const path = `\0ucx-ts-bench-${process.pid}`;
    const server = createServer({ noDelay: true }).listen(tcp ? { host: '127.0.0.1', port: 0 } : { path });
    await once(server, 'listening');
    channel.tell(tcp ? { host: '127.0.0.1', port: server.address().port } : { path });
    [socket] = await once(server, 'connection');
    socket.on('data', (chunk) => onBytes(chunk, chunk.length));
  }

  /** Calls `onMessage` for each `size` bytes. Resolves with the last bytes of message `count`. */
  function receive(size, count, onMessage) {
    let [have, seen] = [0, 0];
    return new Promise((resolve) => {
      onBytes = (buffer, length) => {
        for (have += length; have >= size; have -= size) onMessage(++seen);
        if (seen === count) resolve(buffer.subarray(Math.max(length - size, 0), length));
      };
    });
  }

  return {
    ping: {
      client(data, _into, count, laps) {
        laps[0] = performance.now();
        socket.write(data);
        return receive(data.length, count, (lap) => {
          laps[lap] = performance.now();
          if (lap < count) socket.write(data);
        });
      },
      server: (data, _into, count) =>
        receive(data.length, count, () => {
          if (workUs) work(workUs);
          socket.write(data);
        }),
    },
    floodCorked: {
      async client(data, _into, count) {
        const acknowledged = receive(1, 1, () => {});
        for (let sent = 0; sent < count;) {
          socket.cork();
          for (const end = Math.min(sent + CORKED_WRITES, count); sent < end; sent++) socket.write(data);
          socket.uncork();
          if (socket.writableLength > 0 && socket.writableNeedDrain) await once(socket, 'drain');
        }
        await acknowledged;
      },
      server: (data, _into, count) =>
        receive(data.length, count, (seen) => seen === count && socket.write('.')),
    },
    flood: {
      async client(data, _into, count) {
        const acknowledged = receive(1, 1, () => {});
        for (let sent = 0; sent < count; sent++) if (!socket.write(data)) await once(socket, 'drain');
        await acknowledged;
      },
      server: (data, _into, count) =>
        receive(data.length, count, (seen) => seen === count && socket.write('.')),
    },
  };
}
