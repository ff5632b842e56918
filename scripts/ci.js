// Every check that a change must pass. Unlike `npm test`, it leaves no release out.
import { join } from 'node:path';
import { installCondaPackage } from './setup/conda.js';
import { installDebianPackages } from './setup/debian.js';
import { buildProject } from './setup/project.js';
import { main, run, say } from './setup/shell.js';
import { installTestTools, runTests, testFiles } from './setup/suites.js';
import { CONDA_RELEASES, installCondaUcx, installDebianUcx } from './setup/ucx.js';

/** `npm test` covers the oldest and the newest release. */
const MIDDLE_RELEASES = ['1.16.0', '1.18.1'];
const NODE_VERSIONS = ['20', '24', '26'];

function npmRun(script, ...args) {
  return run('npm', ['run', '--silent', script, '--', ...args]) === 0;
}

function smokeTest(nodeVersion) {
  const node = join(installCondaPackage('nodejs', nodeVersion), 'bin/node');
  const env = { NODE_UCX_PREFIX: installCondaUcx(), UCX_NET_DEVICES: 'lo' };
  return run(node, ['test/package/smoke.js'], { env }) === 0;
}

function coreSuites(release) {
  return runTests(testFiles(['test/raw/', 'test/loader/', 'test/facade/']), installCondaUcx(release));
}

const CHECKS = [
  { name: 'format', check: () => npmRun('format', '--check') },
  { name: 'lint', check: () => npmRun('lint') },
  { name: 'types', check: () => npmRun('typecheck') },
  { name: 'generated/', check: () => npmRun('generate', '--prefix', installCondaUcx(), '--check') },
  ...NODE_VERSIONS.map((version) => ({ name: `Node ${version}`, check: () => smokeTest(version) })),
  ...MIDDLE_RELEASES.map((release) => ({ name: `UCX ${release}`, check: () => coreSuites(release) })),
  { name: 'npm test', check: () => npmRun('test') },
];

main(() => {
  installDebianUcx();
  installDebianPackages([14, 19].flatMap((major) => [`libclang1-${major}`, `libclang-common-${major}-dev`]));
  installTestTools();
  // The generator's tests replay the whole history.
  for (const release of CONDA_RELEASES) installCondaUcx(release);
  buildProject();
  // Not CI itself, which other machines set for a plain `npm test`.
  process.env.NODE_UCX_SKIP_NOTHING = '1';

  const results = CHECKS.map(({ name, check }) => {
    say(`Checking: ${name}`);
    const start = Date.now();
    return { name, passed: check(), seconds: Math.round((Date.now() - start) / 1000) };
  });
  for (const { name, passed, seconds } of results)
    say(`${passed ? 'ok    ' : 'FAILED'} ${name} (${seconds} s)`);
  return results.every(({ passed }) => passed) ? 0 : 1;
});
