// `npm run release [-- --out FOLDER]` packs the package with UCX and UCC inside, and prints the tarball's path last.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { copyLibraries } from './release/libraries.js';
import { writeNotices } from './release/notices.js';
import { installDebianPackages } from './setup/debian.js';
import { buildProject } from './setup/project.js';
import { SetupError, main, root, say, step, which } from './setup/shell.js';
import { installCondaUcx } from './setup/ucx.js';

const MAX_BYTES = 5_000_000;
const PLATFORM = `${process.platform}-${process.arch}`;

/** They all need the checkout, and npm warns of `prepare` as it installs. */
function removeScripts(manifest) {
  const content = { ...JSON.parse(readFileSync(manifest, 'utf8')), scripts: undefined };
  writeFileSync(manifest, `${JSON.stringify(content, null, 2)}\n`);
}

main(() => {
  const { out } = parseArgs({ options: { out: { type: 'string', default: root } } }).values;
  const prefix = installCondaUcx();
  if (!which('strip')) installDebianPackages(['binutils']);
  buildProject();

  const stage = mkdtempSync(join(tmpdir(), 'ucx-ts-release-'));
  try {
    step('npm', ['pack', '--silent', '--ignore-scripts', '--pack-destination', stage]);
    const [plain] = readdirSync(stage);
    step('tar', ['--extract', '--file', join(stage, plain), '--directory', stage]);
    removeScripts(join(stage, 'package/package.json'));
    copyLibraries(prefix, join(stage, 'package/bundled', PLATFORM));
    writeNotices(prefix, join(stage, 'package/bundled/licenses'));

    mkdirSync(out, { recursive: true });
    const tarball = resolve(out, plain.replace('.tgz', `-${PLATFORM}.tgz`));
    const reproducibly = ['--sort=name', '--owner=0', '--group=0', '--numeric-owner', '--mtime=2000-01-01Z'];
    step('tar', ['--create', '--gzip', ...reproducibly, '--file', tarball, '--directory', stage, 'package']);
    const { size } = statSync(tarball);
    if (size >= MAX_BYTES)
      throw new SetupError(`${tarball} has ${size} bytes, and must stay under ${MAX_BYTES}.`);
    say(`Packed ${(size / 1e6).toFixed(2)} MB`);
    console.log(tarball);
    return 0;
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
});
