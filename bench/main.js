import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { loaded } from 'ucx-ts/raw';
import { GROUP_PLAN } from './group/index.js';
import { PLAN } from './plan.js';
import { formatReport } from './report.js';
import { findPerftest, runPerftest } from './runners.js';
import { summarize } from './statistics.js';
import { checkTargets } from './targets.js';

const HELP = `Usage: npm run bench -- [options]

  --json            print JSON in place of tables
  --rounds N        how often each row runs, interleaved with the others (default 5)
  --milliseconds N  how long each measurement takes (default 200)
  --only PATTERN    only the rows whose "group: name" matches this regular expression
  --size BYTES      of the rows that have several sizes, only this one`;

const text = (fallback) => ({ type: 'string', default: fallback });
const flag = { type: 'boolean' };
const options = {
  json: flag,
  help: flag,
  rounds: text('5'),
  milliseconds: text('200'),
  only: text(''),
  size: text(),
};
const { values } = parseArgs({ options });
const [rounds, milliseconds] = [Number(values.rounds), Number(values.milliseconds)];
const wantedSize = ({ size }) =>
  values.size === undefined || size === undefined || size === Number(values.size);
const plan = [...PLAN, ...GROUP_PLAN]
  .filter(({ group, name }) => new RegExp(values.only).test(`${group}: ${name}`))
  .map((job) => ({ ...job, milliseconds, items: job.items.filter(wantedSize) }))
  .filter(({ items }) => items.length > 0);
if (values.help || !(Number.isInteger(rounds) && rounds > 0 && milliseconds > 0) || plan.length === 0) {
  console.error(HELP);
  process.exit(values.help ? 0 : 2);
}

process.env.UCX_NET_DEVICES = 'lo';
const runnable = plan.filter(({ runner }) => runner !== runPerftest || findPerftest());
if (runnable.length < plan.length) console.error('This UCX has no ucx_perftest, so the C rows are left out.');
const jobs = runnable.filter(({ isThere }) => !isThere || isThere());
if (jobs.length < runnable.length) console.error('Rows that need UCC, gcc or mpi4py are left out.');

const reports = jobs.map(() => []);
for (let round = 1; round <= rounds; round++) {
  for (const [index, job] of jobs.entries()) {
    if (process.stderr.isTTY)
      process.stderr.write(`\r\x1b[Kround ${round} of ${rounds}, ${job.group}: ${job.name}`);
    reports[index].push(await job.runner(job));
  }
}
if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');

const rows = jobs.flatMap(({ group, name, unit, items }, job) =>
  items.map(({ size }, item) => {
    const samples = reports[job].map(({ results }) => results[item]);
    const fields = ['mean', 'p50', 'p99', 'rate', 'cpu', 'value'].filter((field) => field in samples[0]);
    const summaries = fields.map((field) => [field, summarize(samples.map((sample) => sample[field]))]);
    return {
      group,
      name,
      size,
      unit,
      transports: reports[job][0].transports,
      ...Object.fromEntries(summaries),
    };
  }),
);
const machine = {
  ucx: loaded().version,
  node: process.versions.node,
  cpu: cpus()[0].model,
  cores: availableParallelism(),
};
const report = { machine, rounds, rows, targets: checkTargets(rows) };
console.log(values.json ? JSON.stringify(report, null, 2) : formatReport(report));
