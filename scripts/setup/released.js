import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root, step } from './shell.js';

/** The last commit of protocol 1, which later releases must go on working with. */
const COMMIT = '1ffb3a8';

/** Builds that commit from this repository's history, unless it is there, and gives its main entry. */
export function buildReleased() {
  const folder = join(root, '.ucx', `ucx-ts-${COMMIT}`);
  if (!existsSync(folder)) {
    mkdirSync(join(root, '.ucx'), { recursive: true });
    const draft = mkdtempSync(`${folder}-`);
    step('sh', ['-c', `git archive ${COMMIT} | tar -x -C "$0"`, draft]);
    step(process.execPath, [join(draft, 'scripts/bundle.js')]);
    // Another test may have built it meanwhile.
    if (existsSync(folder)) rmSync(draft, { recursive: true });
    else renameSync(draft, folder);
  }
  return join(folder, 'dist/bundle/ucp.js');
}
