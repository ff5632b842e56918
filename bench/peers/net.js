// node:net with callbacks rather than promises, no Nagle delay, and `onread` at the receiving end.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export async function open(role, channel, { tcp }) {
  let onBytes;
  let socket;
  // Only a connecting socket takes `onread`, so the end that receives the floods is the one that connects.
  if (role === 'server') {
    const onread = {
      buffer: Buffer.alloc(1 << 20),
      callback: (length, buffer) => void onBytes(buffer, length),
    };
    socket = connect({ ...(await channel.next()), noDelay: true, onread });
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
      server: (data, _into, count) => receive(data.length, count, () => socket.write(data)),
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
