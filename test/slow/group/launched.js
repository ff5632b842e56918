// The one script that every launcher runs. It joins twice, and never closes its second group.
import { joinGroup } from 'ucx-ts/group';

const [mode] = process.argv.slice(2);
const ownRank = process.env.PMIX_RANK ?? process.env.PMI_RANK ?? process.env.RANK;

if (mode === 'absent' && ownRank === '1') {
  // It must outlast the others' deadline, or the launcher would end the job first.
  setTimeout(() => {}, 40_000);
} else if (mode === 'absent') {
  await joinGroup({ timeout: 2000 }).catch(({ code }) => console.log(`gave up: ${code}`));
  process.exitCode = 1;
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
