// Runs several processes against each other while killing and stopping them, and checks their reports.
import { fork } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { loaded } from 'ucx-ts/raw';
import { seeded } from './random.js';

const HELP = 'Usage: npm run soak -- [--seconds 60] [--seed N] [--processes 4]';
const STALL_MS = 30_000;
/** A failed conversation is explained by a death this close to it. */
const NEAR_MS = 15_000;
/** A stop of up to 400 ms may fall into it, and UCX gets 250 ms to give buffers back. */
const MAX_LATE_MS = 2000;
const MIB = 2 ** 20;

const text = (fallback) => ({ type: 'string', default: String(fallback) });
const { values } = parseArgs({
  options: { seconds: text(60), seed: text(Date.now() % 1e6), processes: text(4) },
});
const [seconds, seed, processes] = [values.seconds, values.seed, values.processes].map(Number);
if (!(seconds > 0 && Number.isInteger(seed) && Number.isInteger(processes) && processes >= 2)) {
  console.error(HELP);
  process.exit(2);
}
process.env.UCX_NET_DEVICES = 'lo';
console.log(`Soaking UCX ${loaded().version} for ${seconds} s with ${processes} processes, --seed ${seed}`);

const random = seeded(seed);
const members = [];
/** Every process that has run, by its number. */
const lives = [];
const problems = [];
const confirmed = new Map();
const served = new Map();
const failures = [];
const footprints = [];
const totals = { kills: 0, stops: 0, intruders: 0, latest: 0 };

function broadcast(message) {
  for (const { child, killed } of members) if (!killed) child.send(message, () => {});
}

const REPORTS = {
  listening(member, { address }) {
    member.address = address;
    broadcast({
      targets: members
        .filter((other) => other.address)
        .map((other) => ({ life: other.life, address: other.address })),
    });
  },
  talked(member, { id, to, counts, error }) {
    if (counts) confirmed.set(id, { counts, to, at: performance.now() });
    else failures.push({ error, ends: [member, lives[to]], at: performance.now() });
  },
  intruded(member, { clients, late }) {
    totals.intruders += clients;
    totals.latest = Math.max(totals.latest, Math.round(late));
    if (late > MAX_LATE_MS)
      problems.push(`a close in process ${member.life} passed its deadline by ${Math.round(late)} ms`);
  },
  served: (_member, { id, counts, error }) => served.set(id, counts ?? error),
  alive(member, { stall, idle, footprint }) {
    Object.assign(member, { idle, heardAt: performance.now() });
    if (stall) problems.push(`process ${member.life} has stalled in ${stall}`);
    if (member.life === 0) footprints.push(footprint);
  },
};

function start(slot) {
  const life = lives.length;
  // Every fourth has no shared memory, so both transports are in play.
  const config = slot % 4 === 3 ? { TLS: '^sm' } : {};
  const settings = JSON.stringify({ life, seed: seed + life + 1, config, stallMs: STALL_MS });
  const child = fork(join(import.meta.dirname, 'member.js'), [settings], {
    execArgv: ['--expose-gc'],
    silent: true,
  });
  const member = { life, child, mishaps: [], heardAt: performance.now(), log: '' };
  child.stderr.on('data', (chunk) => (member.log = (member.log + chunk).slice(-3000)));
  child.on('message', (report) => REPORTS[report.type](member, report));
  child.on('close', (code, signal) => {
    if (!member.killed) problems.push(`process ${life} ended by itself (${code ?? signal}):\n${member.log}`);
  });
  members[slot] = lives[life] = member;
}

function kill(member) {
  member.killed = true;
  member.mishaps.push(performance.now());
  member.child.kill('SIGKILL');
}

/** The first process is never killed: its memory is the one that must stay flat. */
async function disturb() {
  if (random(2)) {
    const slot = 1 + random(processes - 1);
    kill(members[slot]);
    start(slot);
    totals.kills++;
  } else {
    const { child } = members[random(processes)];
    child.kill('SIGSTOP');
    await sleep(random(400));
    child.kill('SIGCONT');
    totals.stops++;
  }
}

function checkConversations() {
  const hadMishap = (member, at) => member.mishaps.some((time) => Math.abs(time - at) < NEAR_MS);
  for (const [id, { counts, to, at }] of confirmed) {
    if (isDeepStrictEqual(served.get(id), counts)) continue;
    // A reader that was killed before it could report has lost nothing by our doing.
    if (typeof served.get(id) !== 'object' && hadMishap(lives[to], at)) continue;
    problems.push(
      `conversation ${id} confirmed ${JSON.stringify(counts)}, but its reader had ${JSON.stringify(served.get(id))}`,
    );
  }
  for (const { error, ends, at } of failures) {
    if (!ends.some((end) => hadMishap(end, at)))
      problems.push(`a conversation between two healthy processes failed: ${error}`);
  }
  if (confirmed.size === 0) problems.push('no conversation was confirmed');
}

/** Compares the medians of the run's second quarter and of its last, in MiB. */
function checkMemory(kind, label, limit) {
  const sizes = footprints.map((footprint) => footprint[kind] / MIB);
  const quarter = Math.floor(sizes.length / 4);
  const median = (from) => sizes.slice(from, from + quarter).sort((a, b) => a - b)[quarter >> 1];
  const [early, late] = [median(quarter), median(3 * quarter)].map(Math.round);
  if (late > limit(early)) problems.push(`${label} grew from ${early} to ${late} MiB`);
  return `${label}: ${early} MiB in the second quarter, ${late} in the last.`;
}

process.on('exit', () => members.forEach(kill));
for (let slot = 0; slot < processes; slot++) start(slot);
for (const end = performance.now() + seconds * 1000; performance.now() < end && problems.length === 0;) {
  await sleep(300 + random(1500));
  await disturb();
  for (const { life, heardAt } of members)
    if (performance.now() - heardAt > STALL_MS) problems.push(`process ${life} has gone silent`);
}
const memory = [
  // A short run has too few collections for a steady median.
  checkMemory('inUse', 'Memory in use', (early) => early + (seconds < 240 ? 32 : 5)),
  checkMemory('resident', 'Resident memory', (early) => early * 1.2 + 32),
];
broadcast({ finish: true });
for (
  const end = performance.now() + STALL_MS;
  problems.length === 0 && !members.every(({ idle }) => idle);
  await sleep(300)
) {
  if (performance.now() > end) problems.push('the last conversations did not finish');
}
await sleep(300);
checkConversations();

const payloads = [...confirmed.values()]
  .flatMap(({ counts }) => Object.values(counts))
  .reduce((sum, count) => sum + count, 0);
console.log(
  `${confirmed.size} connections confirmed ${payloads} payloads; ${failures.length} failed along with a peer.`,
);
console.log(`${totals.kills} kills, ${totals.stops} stops.`);
console.log(`${totals.intruders} flooding clients closed at most ${totals.latest} ms after their deadline.`);
console.log(memory.join('\n'));
console.log(
  problems.length === 0 ? 'Nothing lost, doubled, corrupt or stalled.' : problems.slice(0, 10).join('\n'),
);
process.exit(problems.length === 0 ? 0 : 1);
