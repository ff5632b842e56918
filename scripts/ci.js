// Every check that a change must pass. It adds the slow tests, and other releases of UCX and Node, to `npm test`.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { installCondaPackage } from './setup/conda.js';
import { installDebianPackages } from './setup/debian.js';
import { installLaunchers } from './setup/launchers.js';
import { buildProject } from './setup/project.js';
import { main, root, run, say } from './setup/shell.js';
import { SLOW_SUITES, installTestTools, runTests, testFiles } from './setup/suites.js';
import { TOOLCHAINS, installSlowTestTools } from './setup/toolchains.js';
import { CONDA_RELEASES, installCondaUcx, installDebianUcx } from './setup/ucx.js';

const CORE = ['raw', 'loader', 'facade'];
/** Where the quirks of the releases in between show. */
const DEATHS = ['busy', 'closing', 'dead-key', 'death', 'half-received', 'plain'].map(
  (name) => `failure/${name}`,
);

/** Folders of `test/`, each with the UCX and the Node to run them on. `npm test` has the newest UCX. */
const MATRIX = [
  { ucx: 'Debian', suites: [...CORE, 'failure', 'model', 'deploy', 'uct', 'cli', 'examples', 'peers'] },
  { ucx: '1.16.0', suites: CORE },
  { ucx: '1.19.1', ring: 'never', suites: [...CORE, ...DEATHS, 'model'] },
  {
    node: '24',
    ring: 'always',
    suites: ['facade', 'failure/closing', 'failure/misuse', 'soak', 'uct/lifetime', 'examples'],
  },
  { node: '26', suites: ['examples'] },
  { suites: SLOW_SUITES },
];
/** glibc then fills what it hands out and takes back, so that a use of either crashes. The newest UCX runs without. */
const POISON = { MALLOC_PERTURB_: '165', GLIBC_TUNABLES: 'glibc.malloc.tcache_count=0' };
const NODE_VERSIONS = ['20', '24', '26'];

const nodeOf = (version) => join(installCondaPackage('nodejs', version), 'bin/node');

function npmRun(script, ...args) {
  return run('npm', ['run', '--silent', script, '--', ...args]) === 0;
}

function smokeTest(nodeVersion) {
  const env = { NODE_UCX_PREFIX: installCondaUcx(), UCX_NET_DEVICES: 'lo' };
  return run(nodeOf(nodeVersion), ['test/package/smoke.js'], { env }) === 0;
}

function matrixCheck({ ucx, node, ring, suites }) {
  const files = testFiles(suites.map((suite) => `test/${suite}`));
  const prefix = () => (ucx === 'Debian' ? installDebianUcx() : installCondaUcx(ucx));
  const env = { NODE_UCX_RING: ring, ...(ucx && POISON) };
  return {
    name: `${suites.join(', ')}${ucx ? ` on UCX ${ucx}` : ''}${node ? ` on Node ${node}` : ''}${ring ? ` with ring '${ring}'` : ''}`,
    check: () => runTests(files, prefix(), { node: node && nodeOf(node), env }),
  };
}

const CHECKS = [
  { name: 'format', check: () => npmRun('format', '--check') },
  { name: 'lint', check: () => npmRun('lint') },
  { name: 'types', check: () => npmRun('typecheck') },
  { name: 'workflow', check: () => run(TOOLCHAINS.actionlint(), ['.github/workflows/ci.yml']) === 0 },
  { name: 'generated/', check: () => npmRun('generate', '--prefix', installCondaUcx(), '--check') },
  ...NODE_VERSIONS.map((version) => ({ name: `Node ${version}`, check: () => smokeTest(version) })),
  { name: 'npm test', check: () => npmRun('test') },
  ...MATRIX.map(matrixCheck),
];

main(() => {
  installDebianUcx();
  installDebianPackages([14, 19].flatMap((major) => [`libclang1-${major}`, `libclang-common-${major}-dev`]));
  installTestTools();
  installSlowTestTools();
  installLaunchers();
  // The generator's tests replay the whole history.
  for (const release of CONDA_RELEASES) installCondaUcx(release);
  buildProject();
  // Not CI itself, which other machines set for a plain `npm test`.
  process.env.NODE_UCX_SKIP_NOTHING = '1';
  const failures = (process.env.NODE_UCX_FAILURES = join(root, '.ucx/failures.txt'));
  writeFileSync(failures, '');

  const results = CHECKS.map(({ name, check }) => {
    say(`Checking: ${name}`);
    const start = Date.now();
    return { name, passed: check(), seconds: Math.round((Date.now() - start) / 1000) };
  });
  process.stderr.write(readFileSync(failures));
  for (const { name, passed, seconds } of results)
    say(`${passed ? 'ok    ' : 'FAILED'} ${name} (${seconds} s)`);
  return results.every(({ passed }) => passed) ? 0 : 1;
});
