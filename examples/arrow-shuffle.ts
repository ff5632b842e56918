// An all-to-all shuffle, as in a distributed GROUP BY. Four processes each split their rows by customer and
// send every part, as an Arrow record batch, to the process that owns those customers.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { type Int32, type Table, tableFromArrays, tableFromIPC, tableToIPC } from 'apache-arrow';
import { createWorker } from 'ucx-ts';

type Columns = { customer: Int32; amount: Int32 };

const RANKS = [0, 1, 2, 3];
const ORDERS_PER_RANK = 100_000;
const CUSTOMERS = 997;

async function launch(): Promise<void> {
  const children = RANKS.map((rank) =>
    fork(import.meta.filename, [String(rank)], { serialization: 'advanced' }),
  );
  for (const child of children) {
    child.on('exit', (code) => {
      if (code === 0) return;
      process.exitCode = 1;
      children.forEach((other) => other.kill());
    });
  }
  const gather = () =>
    Promise.all(children.map(async (child): Promise<unknown> => (await once(child, 'message'))[0]));
  const addresses = await gather();
  children.forEach((child) => child.send(addresses));
  for (const summary of await gather()) console.log(summary);
  children.forEach((child) => child.send('finish'));
}

/** Tells the launcher something, and waits for its answer to everyone. */
async function meet<Answer>(message: Buffer | string): Promise<Answer> {
  process.send!(message);
  return (await once(process, 'message'))[0] as Answer;
}

function partition(from: number, to: number): Table<Columns> {
  const all = Int32Array.from({ length: ORDERS_PER_RANK }, (_, index) => from * ORDERS_PER_RANK + index);
  const orders = all.filter((order) => (order % CUSTOMERS) % RANKS.length === to);
  const customer = orders.map((order) => order % CUSTOMERS);
  return tableFromArrays({ customer, amount: orders.map((order) => order % 100) });
}

async function shuffle(rank: number): Promise<void> {
  const worker = createWorker({ config: { NET_DEVICES: 'lo' } });
  const addresses = await meet<Buffer[]>(worker.address);
  const peers = await Promise.all(addresses.map((workerAddress) => worker.connect({ workerAddress })));

  // The tag is the sender's rank. A large send waits for its receive, so start both before awaiting either.
  const sends = peers.map((peer, to) => peer.sendTag(rank, tableToIPC(partition(rank, to))));
  const receives = peers.map((peer, from) => worker.receiveTag(from, { until: peer }));
  const [messages] = await Promise.all([Promise.all(receives), Promise.all(sends)]);

  const table = messages
    .map(({ data }) => tableFromIPC<Columns>(data))
    .reduce((whole, part) => whole.concat(part));
  const customers = new Set(table.getChild('customer')!.toArray()).size;
  const amounts = table.getChild('amount')!.toArray();
  const amount = amounts.reduce((sum, value) => sum + value, 0);
  // Nobody leaves until all have their rows.
  await meet(`rank ${rank}: ${table.numRows} orders, ${customers} customers, amount ${amount}`);
  await worker.close();
}

await (process.argv[2] ? shuffle(Number(process.argv[2])) : launch());
