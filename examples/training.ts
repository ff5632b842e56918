// Data-parallel training of a logistic regression. Each rank has a shard of the samples, and all take the same steps:
// npx ucx-ts run -n 4 dist/examples/training.js
import { joinGroup } from 'ucx-ts/group';

const FEATURES = 12;

/** The same on any rank. Its label says which side of a plane it is on. */
function sampleAt(index: number): { x: Float64Array; label: number } {
  const x = Float64Array.from({ length: FEATURES }, (_, feature) =>
    Math.sin((index + 1) * (feature + 1) * 12.9898),
  );
  return { x, label: Number(x.reduce((sum, value, feature) => sum + value * (feature - 4), 0) > 0) };
}

const group = await joinGroup();
const { rank, size } = group;
// As if only rank 0 could read them.
const settings = await group.broadcastValue(rank === 0 ? { samples: 2000, steps: 100, rate: 2 } : undefined);
const count = Math.ceil((settings.samples - rank) / size);
const [first = 0] = await group.scan(Uint32Array.of(count), { exclusive: true });
const shard = Array.from({ length: count }, (_, index) => sampleAt(first + index));

const weights = new Float64Array(FEATURES);
const predict = (x: Float64Array) =>
  1 / (1 + Math.exp(-x.reduce((sum, value, at) => sum + value * weights[at]!, 0)));

const gradient = new Float64Array(FEATURES);
// Shards differ in length, so each is weighed against the average one.
const averageShard = settings.samples / size;
for (let step = 0; step < settings.steps; step++) {
  gradient.fill(0);
  for (const { x, label } of shard) {
    const error = (predict(x) - label) / averageShard;
    for (let at = 0; at < FEATURES; at++) gradient[at]! += error * x[at]!;
  }
  await group.allreduce(gradient, { op: 'mean' });
  for (let at = 0; at < FEATURES; at++) weights[at]! -= settings.rate * gradient[at]!;
}

const right = await group.gatherValues(
  shard.filter(({ x, label }) => Math.round(predict(x)) === label).length,
);
if (right) {
  const accuracy = right.reduce((sum, each) => sum + each) / settings.samples;
  console.log(JSON.stringify({ accuracy, weights: [...weights] }));
}
await group.close();
