// One rank of a job that measures what joining costs, and what waiting does: footprint.js [WAIT-MILLISECONDS]
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinGroup } from 'ucx-ts/group';

const cpuMs = ({ user, system }) => (user + system) / 1000;

const before = process.cpuUsage();
const group = await joinGroup();
const joined = { seconds: process.uptime(), cpu: cpuMs(process.cpuUsage(before)) };
await group.allreduce(new Float64Array(1));
// Shared pages count once, divided among those who have them.
const kibibytes = Number(/^Pss: +(\d+)/m.exec(readFileSync('/proc/self/smaps_rollup', 'utf8'))[1]);
const figures = [joined.seconds, joined.cpu, readdirSync('/proc/self/fd').length, kibibytes / 1024];

const waitMs = Number(process.argv[2] ?? 0);
for (const bytes of waitMs > 0 ? [8, 2 ** 20] : []) {
  const data = new Float64Array(bytes / 8);
  // The background thread starts in this one.
  if (group.rank === 0) await sleep(waitMs / 10);
  await group.allreduce(data);
  const start = process.cpuUsage();
  if (group.rank === 0) await sleep(waitMs);
  await group.allreduce(data);
  figures.push((100 * cpuMs(process.cpuUsage(start))) / waitMs);
}
const most = await group.reduce(Float64Array.from(figures), { op: 'max' });
for (const figure of most ?? []) console.log(`result ${figure}`);
await group.close();
