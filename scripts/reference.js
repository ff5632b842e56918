// `npm run reference` writes docs/reference from the built declarations. With `--check` it only compares.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { referencePages } from './reference/pages.js';
import { root, say } from './setup/shell.js';

const options = {
  check: { type: 'boolean' },
  out: { type: 'string', default: join(root, 'docs/reference') },
};
const { check, out } = parseArgs({ options }).values;

const pages = await referencePages();
const present = existsSync(out) ? readdirSync(out).filter((file) => file.endsWith('.md')) : [];
const written = (file) => (present.includes(file) ? readFileSync(join(out, file), 'utf8') : undefined);
const stale = [...new Set([...pages.keys(), ...present])].filter((file) => written(file) !== pages.get(file));

if (check && stale.length > 0) {
  say(`The API reference is stale: ${stale.join(', ')}. Run \`npm run reference\`, and review the diff.`);
  process.exitCode = 1;
} else {
  for (const file of stale) {
    mkdirSync(out, { recursive: true });
    if (pages.has(file)) writeFileSync(join(out, file), pages.get(file));
    else rmSync(join(out, file));
  }
}
