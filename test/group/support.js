import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { joinGroup } from 'ucx-ts/group';
import { loaded } from 'ucx-ts/raw';
import { expect, onTestFinished } from 'vitest';
import { lacks, root } from '../codegen/support.js';
import { freePlace } from '../support/place.js';
import { startProgram } from '../support/program.js';

export const CLI = join(root, 'dist/src/cli/main.js');
export const lacksUcc = lacks(existsSync(join(dirname(loaded().path), 'libucc.so.1')), 'UCC beside UCX');

/** Node's arguments for a module's text, with `joinGroup` in scope. */
export const script = (source) => [
  '--input-type=module',
  '--eval',
  `import { joinGroup } from 'ucx-ts/group';\n${source}`,
];

export function startJob(size, args, env) {
  return startProgram([process.execPath, CLI, 'run', '-n', String(size), ...args], { env, cwd: root });
}

/** Runs random-calls.js, which has the meaning of `plan`. */
export async function expectRandomCallsRight(size, plan) {
  const job = startJob(size, [join(import.meta.dirname, 'random-calls.js'), JSON.stringify(plan)]);
  const { code, stdout, stderr } = await job.exited;
  expect({ code, stderr, oks: stdout.match(/ok/g)?.length }).toEqual({ code: 0, stderr: '', oks: size });
}

export const sortedLines = (text) => text.split('\n').filter(Boolean).sort();

/** Starts one rank as Kubernetes would, with nothing that ends it when another fails. */
export function startRank(rank, size, { host, port }, args, env) {
  const place = {
    RANK: String(rank),
    WORLD_SIZE: String(size),
    MASTER_ADDR: host,
    MASTER_PORT: String(port),
  };
  return startProgram([process.execPath, ...args], { env: { ...place, ...env }, cwd: root });
}

export async function startRanks(size, args, env) {
  const place = await freePlace();
  return Array.from({ length: size }, (_, rank) => startRank(rank, size, place, args, env));
}

/** Joins as several ranks of this one process. They close when the test ends. */
export async function joinInProcess(size, options) {
  const place = await freePlace();
  const groups = await Promise.all(
    Array.from({ length: size }, (_, rank) => joinGroup({ rank, size, ...place, ...options })),
  );
  onTestFinished(() => Promise.allSettled(groups.map((group) => group.close())));
  return groups;
}
