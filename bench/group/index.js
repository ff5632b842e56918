// The rows and targets of ucx-ts/group: allreduce beside UCC from C and mpi4py, and the cost of a job.
import { execFile, execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { loaded } from 'ucx-ts/raw';
import { installMpi4py } from '../../scripts/setup/launchers.js';
import { attempt, root, which } from '../../scripts/setup/shell.js';

const MIB = 2 ** 20;
const DEADLINE_MS = 120_000;
const WAIT_MS = 4000;
const here = (file) => join(import.meta.dirname, file);
const ENVIRONMENT = { OMPI_ALLOW_RUN_AS_ROOT: '1', OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: '1', UCX_MEM_EVENTS: 'n' };

const libraries = () => dirname(loaded().path);
const hasUcc = () => existsSync(join(libraries(), 'libucc.so.1'));
const underRun = (ranks, file) => [
  process.execPath,
  join(root, 'dist/src/cli/main.js'),
  'run',
  '-n',
  ranks,
  here(file),
];

async function resultsOf([command, ...args]) {
  const options = { env: { ...process.env, ...ENVIRONMENT }, timeout: DEADLINE_MS };
  const { stdout } = await promisify(execFile)(command, args.map(String), options);
  return Array.from(stdout.matchAll(/result (\S+)/g), ([, value]) => ({ value: Number(value) }));
}

let compiled;

function compile() {
  const folder = mkdtempSync(join(tmpdir(), 'ucx-ts-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const link = [
    `-I${libraries()}/../include`,
    `-L${libraries()}`,
    `-Wl,-rpath,${libraries()}`,
    '-lucc',
    '-pthread',
  ];
  execFileSync('gcc', ['-O2', here('allreduce.c'), '-o', join(folder, 'allreduce'), ...link]);
  return join(folder, 'allreduce');
}

function mpi4py(ranks) {
  const bin = join(installMpi4py(), 'bin');
  // Shared memory alone, so that nothing goes to a network.
  const flags = ['--oversubscribe', '--bind-to', 'none', '--mca', 'pml', 'ob1', '--mca', 'btl', 'self,sm'];
  const yielding = ranks > 2 ? ['--mca', 'mpi_yield_when_idle', '1'] : [];
  return [join(bin, 'mpirun'), ...flags, ...yielding, '-n', ranks, join(bin, 'python'), here('allreduce.py')];
}

const WAYS = {
  'ucx-ts': { isThere: hasUcc, command: (ranks) => underRun(ranks, 'allreduce.js') },
  'UCC from C': {
    isThere: () => hasUcc() && which('gcc'),
    command: (ranks) => [(compiled ??= compile()), ranks],
  },
  mpi4py: { isThere: () => attempt(installMpi4py), command: mpi4py },
};

const allreduce = (ranks, sizes) =>
  Object.entries(WAYS).map(([way, { isThere, command }]) => ({
    group: 'groups',
    name: `allreduce, ${ranks} ranks, ${way}`,
    unit: 'µs',
    items: sizes.map((size) => ({ size })),
    isThere,
    async runner({ milliseconds, items }) {
      const args = [milliseconds, ...items.map(({ size }) => size)];
      return { results: await resultsOf(['taskset', '--cpu-list', '0,1', ...command(ranks), ...args]) };
    },
  }));

/** One job gives several rows. The first runs it, and the others take their figure from its last run. */
function footprint(ranks, waitMs) {
  const figures = [
    [`${ranks} ranks: start until all have joined`, 's'],
    [`${ranks} ranks: CPU time of joinGroup`, 'ms'],
    [`${ranks} ranks: descriptors of a rank`, ''],
    [`${ranks} ranks: memory of a rank`, 'MiB'],
    ...(waitMs ? ['8 B', '1 MiB'].map((size) => [`CPU while waiting for a ${size} allreduce`, '%']) : []),
  ];
  let unread = [];
  return figures.map(([name, unit], index) => ({
    group: 'groups',
    name,
    unit,
    items: [{}],
    isThere: hasUcc,
    async runner() {
      if (!unread[index]) unread = await resultsOf([...underRun(ranks, 'footprint.js'), waitMs]);
      const results = [unread[index]];
      unread[index] = undefined;
      return { results };
    },
  }));
}

const beside = (work) => `64 MiB allreduce beside 100 ms of ${work}`;

/** A loop that is blocked leaves its core to the background thread, and one that computes does not. */
const overlap = (work) => ({
  group: 'groups',
  name: beside(work),
  unit: 'ms',
  items: [{}],
  isThere: hasUcc,
  runner: async () => ({ results: await resultsOf([...underRun(2, 'overlap.js'), work]) }),
});

export const GROUP_PLAN = [
  ...allreduce(2, [8, MIB]),
  ...allreduce(4, [8]),
  ...['blocking', 'computing'].map(overlap),
  ...footprint(4, WAIT_MS),
  ...footprint(32, 0),
];

const figure = (ranks, way, size) => ['groups', `allreduce, ${ranks} ranks, ${way}`, size, 'value'];

export const GROUP_TARGETS = [
  ['1 MiB allreduce: time over C', figure(2, 'ucx-ts', MIB), figure(2, 'UCC from C', MIB), { max: 1.2 }],
  ['1 MiB allreduce: time over mpi4py', figure(2, 'ucx-ts', MIB), figure(2, 'mpi4py', MIB), { max: 1.2 }],
  [
    '64 MiB allreduce beside a blocked loop, ms',
    ['groups', beside('blocking'), undefined, 'value'],
    undefined,
    { max: 120 },
  ],
  ...[2, 4].map((ranks) => [
    `8 B allreduce, ${ranks} ranks: time over mpi4py`,
    figure(ranks, 'ucx-ts', 8),
    figure(ranks, 'mpi4py', 8),
    { max: 1.5 },
  ]),
  ...['8 B', '1 MiB'].map((size) => [
    `waiting for a ${size} allreduce: CPU %`,
    ['groups', `CPU while waiting for a ${size} allreduce`, undefined, 'value'],
    undefined,
    { max: 2 },
  ]),
];
