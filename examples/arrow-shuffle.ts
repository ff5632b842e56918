// An all-to-all shuffle, as in a distributed GROUP BY. Each rank splits its rows by customer and sends every part,
// as an Arrow record batch, to the rank that owns those customers: npx ucx-ts run -n 4 dist/examples/arrow-shuffle.js
import { type Int32, type Table, tableFromArrays, tableFromIPC, tableToIPC } from 'apache-arrow';
import { joinGroup } from 'ucx-ts/group';

type Columns = { customer: Int32; amount: Int32 };

const ORDERS_PER_RANK = 100_000;
const CUSTOMERS = 997;

const group = await joinGroup();
const { rank, size } = group;

function partition(to: number): Table<Columns> {
  const all = Int32Array.from({ length: ORDERS_PER_RANK }, (_, index) => rank * ORDERS_PER_RANK + index);
  const orders = all.filter((order) => (order % CUSTOMERS) % size === to);
  const customer = orders.map((order) => order % CUSTOMERS);
  return tableFromArrays({ customer, amount: orders.map((order) => order % 100) });
}

const batches = Array.from({ length: size }, (_, to) => tableToIPC(partition(to)));
const counts = Uint32Array.from(batches, (batch) => batch.length);
const [lengths, bytes] = await Promise.all([
  group.alltoall(counts),
  group.alltoall(Buffer.concat(batches), { counts }),
]);

let end = 0;
const tables = Array.from(lengths, (length) => tableFromIPC<Columns>(bytes.subarray(end, (end += length))));
const table = tables.reduce((whole, part) => whole.concat(part));
const customers = new Set(table.getChild('customer')!.toArray()).size;
const amounts = table.getChild('amount')!.toArray();
const amount = amounts.reduce((sum, value) => sum + value, 0);
console.log(`${table.numRows} orders, ${customers} customers, amount ${amount}`);
await group.close();
