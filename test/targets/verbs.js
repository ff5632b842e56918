import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../codegen/support.js';

/** Copies the libibverbs example into a user's project. Gives the arguments that make its bindings there. */
export function copyVerbsExample(folder) {
  for (const file of ['target.js', 'main.ts']) cpSync(join(root, 'examples/verbs', file), join(folder, file));
  return ['--target', './target.js', '--prefix', '/usr', '--out', 'bindings'];
}
