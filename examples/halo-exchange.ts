// Heat spreads through a plate. Each rank has a band of rows, and swaps its edges with its neighbours at every step:
// npx ucx-ts run -n 4 dist/examples/halo-exchange.js
import { createHash } from 'node:crypto';
import { joinGroup } from 'ucx-ts/group';

const WIDTH = 64;
const HEIGHT = 50;
const STEPS = 200;

const group = await joinGroup();
const { rank, size } = group;
const boundary = (owner: number) => Math.floor((HEIGHT * owner) / size);
const rowsOf = (owner: number) => boundary(owner + 1) - boundary(owner);
const rows = rowsOf(rank);

// The first and the last row are the halo. Above the top of the plate it stays hot.
let plate = new Float64Array((rows + 2) * WIDTH);
if (rank === 0) plate.fill(100, 0, WIDTH);
let next = plate.slice();
const row = (index: number) => plate.subarray(index * WIDTH, (index + 1) * WIDTH);

async function swap(neighbour: number, edge: number, halo: number): Promise<void> {
  if (neighbour < 0 || neighbour >= size) return;
  await Promise.all([group.receive(neighbour, { into: row(halo) }), group.send(neighbour, row(edge))]);
}

for (let step = 0; step < STEPS; step++) {
  await Promise.all([swap(rank - 1, 1, 0), swap(rank + 1, rows, rows + 1)]);
  for (let y = 1; y <= rows; y++) {
    for (let at = y * WIDTH + 1; at < (y + 1) * WIDTH - 1; at++)
      next[at] = (plate[at - 1]! + plate[at + 1]! + plate[at - WIDTH]! + plate[at + WIDTH]!) / 4;
  }
  [plate, next] = [next, plate];
}

const counts = Array.from({ length: size }, (_, owner) => rowsOf(owner) * WIDTH);
const whole = await group.gather(plate.subarray(WIDTH, -WIDTH), { counts });
if (whole) {
  const heat = whole.reduce((sum, value) => sum + value);
  console.log(
    `heat ${heat.toFixed(3)}, checksum ${createHash('sha256').update(whole).digest('hex').slice(0, 16)}`,
  );
}
await group.close();
