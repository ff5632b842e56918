// k-means over points that are spread across the ranks: npx ucx-ts run -n 4 dist/examples/k-means.js
import { joinGroup } from 'ucx-ts/group';

const POINTS = 60_000;
const CLUSTERS = 4;
const MOST_ROUNDS = 50;

/** The same integers on any rank, scattered around four centres. */
function pointAt(index: number): [x: number, y: number] {
  const noise = (salt: number) => ((Math.imul(index + salt, 0x9e3779b1) >>> 8) % 601) - 300;
  return [(index % 2) * 1000 + noise(1), ((index % 4) >> 1) * 700 + noise(index)];
}

const group = await joinGroup();
const boundary = (rank: number) => Math.floor((POINTS * rank) / group.size);
const first = boundary(group.rank);
const points = Array.from({ length: boundary(group.rank + 1) - first }, (_, index) => pointAt(first + index));

const centres = new Float64Array(2 * CLUSTERS);
if (group.rank === 0) centres.set(points.slice(0, CLUSTERS).flat());
await group.broadcast(centres);

function nearest(x: number, y: number): number {
  const distance = (cluster: number) => Math.hypot(x - centres[2 * cluster]!, y - centres[2 * cluster + 1]!);
  let best = 0;
  for (let cluster = 1; cluster < CLUSTERS; cluster++) if (distance(cluster) < distance(best)) best = cluster;
  return best;
}

// For each cluster: the sums of x and of y, and the number of points.
const sums = new Float64Array(3 * CLUSTERS);
for (let round = 0, hasMoved = true; hasMoved && round < MOST_ROUNDS; round++) {
  sums.fill(0);
  for (const [x, y] of points) {
    const at = 3 * nearest(x, y);
    sums[at]! += x;
    sums[at + 1]! += y;
    sums[at + 2]!++;
  }
  await group.allreduce(sums);
  const next = centres.map((_, index) => sums[3 * (index >> 1) + (index % 2)]! / sums[3 * (index >> 1) + 2]!);
  hasMoved = next.some((value, index) => value !== centres[index]);
  centres.set(next);
}

for (let cluster = 0; group.rank === 0 && cluster < CLUSTERS; cluster++) {
  const [x, y] = centres.subarray(2 * cluster);
  console.log(`${sums[3 * cluster + 2]} points around ${x!.toFixed(3)}, ${y!.toFixed(3)}`);
}
await group.close();
