// The one script that every launcher runs. It joins twice, and never closes its second group.
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { joinGroup } from 'ucx-ts/group';

const [mode] = process.argv.slice(2);
const ownRank = process.env.PMIX_RANK ?? process.env.PMI_RANK ?? process.env.RANK;

if (mode === 'absent' && ownRank === '1') {
  // It must outlast the others' deadline, or the launcher would end the job first.
  setTimeout(() => {}, 40_000);
} else if (mode === 'absent') {
  await joinGroup({ timeout: 2000 }).catch(({ code }) => console.log(`gave up: ${code}`));
  process.exitCode = 1;
} else if (mode === 'throw') {
  const group = await joinGroup();
  if (group.rank === 1) throw new Error('bad input');
  await group.worker.receiveTag(1);
} else if (mode === 'restart') {
  // The first start fails on one agent alone, so the two count their restarts differently.
  const group = await joinGroup();
  const isFirst = await group.broadcastValue(!existsSync(process.env.MARK));
  if (isFirst && group.rank === 1) {
    writeFileSync(process.env.MARK, '');
    process.exit(1);
  }
  if (isFirst) setInterval(() => {}, 1000);
  else console.log(`restarted with ${(await group.allreduce(Int32Array.of(1)))[0]}`);
} else if (mode === 'wrapper') {
  spawnSync(process.execPath, [import.meta.filename], { stdio: 'inherit' });
} else if (mode === 'again') {
  // Two joins at once, a child that inherits the variables, and a join after one that was given up.
  const [group, second] = await Promise.all([joinGroup(), joinGroup()]);
  if (group.rank === 0) {
    const child = spawnSync(process.execPath, [import.meta.filename], { encoding: 'utf8' });
    console.log(`child: ${/which has joined as that rank/.test(child.stderr)}`);
    await joinGroup({ timeout: 200 }).catch(() => {});
    await joinGroup({ timeout: 200 }).catch(({ code }) => console.log(`again: ${code}`));
  }
  await Promise.all([group.close(), second.close()]);
} else {
  await (await joinGroup()).close();
  try {
    const group = await joinGroup();
    if (mode === 'death' && group.rank === 1) process.kill(process.pid, 'SIGKILL');
    const ranks = await group.allgather(Int32Array.of(group.rank));
    console.log(`rank ${group.rank} of ${group.size}: ${ranks.join(' ')}`);
  } catch (error) {
    console.log(`lost ${error.rank}: ${error.message}`);
  }
}
