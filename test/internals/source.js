// Fetches the source package of the installed Debian UCX, without root and without touching apt's own state.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { root } from '../codegen/support.js';

const SYSTEM_SOURCES = {
  '/etc/apt/sources.list': 'system.list',
  '/etc/apt/sources.list.d/debian.sources': 'system.sources',
};

function download(work, version) {
  for (const folder of ['sources', 'lists/partial', 'cache', 'tree'])
    mkdirSync(join(work, folder), { recursive: true });
  for (const [path, copy] of Object.entries(SYSTEM_SOURCES)) {
    if (!existsSync(path)) continue;
    const text = readFileSync(path, 'utf8').replaceAll(/^(Types: )?deb(?=\s)(?! deb-src)/gm, '$1deb-src');
    writeFileSync(join(work, 'sources', copy), text);
  }
  const settings = {
    'Dir::Etc::SourceList': '/dev/null',
    'Dir::Etc::SourceParts': join(work, 'sources'),
    'Dir::State::Lists': join(work, 'lists'),
    'Dir::Cache': join(work, 'cache'),
  };
  const options = Object.entries(settings).flatMap(([name, value]) => ['-o', `${name}=${value}`]);
  const run = (...command) =>
    execFileSync(command[0], command.slice(1), { cwd: work, stdio: 'pipe', timeout: 100_000 });
  run('apt-get', '-qq', ...options, 'update');
  run('apt-get', '-qq', ...options, 'source', '--download-only', `ucx=${version}`);
  const archive = readdirSync(work).find((file) => file.includes('.orig.tar'));
  run('tar', '--extract', '--file', archive, '--directory', 'tree', '--strip-components=1');
  return join(work, 'tree');
}

/** The unpacked tree, which is kept for the next run. Undefined if there is no way to get it. */
export function debianSource() {
  let work;
  try {
    const query = ['--show', '--showformat=${source:Version}', 'libucx-dev'];
    const version = execFileSync('dpkg-query', query, { encoding: 'utf8', stdio: 'pipe' });
    const tree = join(root, '.ucx', `source-${version}`);
    if (existsSync(tree)) return tree;
    mkdirSync(join(root, '.ucx'), { recursive: true });
    work = mkdtempSync(`${tree}-`);
    renameSync(download(work, version), tree);
    return tree;
  } catch (error) {
    console.warn(`Cannot fetch Debian's UCX source: ${error.message}`);
    return undefined;
  } finally {
    if (work) rmSync(work, { recursive: true });
  }
}
