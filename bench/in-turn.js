// `node in-turn.js ucx|socket MILLISECONDS` asks four children in turn, and prints the mean one way in µs.
import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createWorker } from 'ucx-ts';

const CHILDREN = 4;
const WARM_UP_MS = 1000;
const data = Buffer.alloc(8);
const [way, milliseconds, where] = process.argv.slice(2);

const WAYS = {
  ucx: {
    async child(address) {
      const parent = await createWorker().connect(address);
      for await (const message of parent) await parent.send(message);
    },
    async parent() {
      const listener = await createWorker().listen();
      const accept = async () => {
        const child = await listener.accept();
        return () => child.send(data).then(() => child.receive());
      };
      return { address: listener.address, accept };
    },
  },
  socket: {
    child(address) {
      const parent = connect(address).on('data', (bytes) => parent.write(bytes));
    },
    async parent() {
      const address = { path: `\0ucx-ts-bench-${process.pid}` };
      const server = createServer().listen(address);
      const connections = on(server, 'connection');
      await once(server, 'listening');
      const accept = async () => {
        const [child] = (await connections.next()).value;
        let answered;
        child.on('data', () => answered());
        return () =>
          new Promise((resolve) => {
            answered = resolve;
            child.write(data);
          });
      };
      return { address, accept };
    },
  },
};

if (where === undefined) {
  const { address, accept } = await WAYS[way].parent();
  const children = Array.from({ length: CHILDREN }, () =>
    fork(import.meta.filename, [way, milliseconds, JSON.stringify(address)]),
  );
  const asks = [];
  while (asks.length < CHILDREN) asks.push(await accept());
  const meanOver = async (duration) => {
    const start = performance.now();
    let trips = 0;
    while (performance.now() - start < duration) await asks[trips++ % CHILDREN]();
    return (1000 * (performance.now() - start)) / trips / 2;
  };
  await meanOver(WARM_UP_MS);
  console.log(await meanOver(Number(milliseconds)));
  for (const child of children) child.kill('SIGKILL');
  process.exit(0);
}
process.on('disconnect', () => process.exit(0));
await WAYS[way].child(JSON.parse(where));
