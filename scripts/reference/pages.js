/* oxlint-disable no-restricted-imports -- this runs after npm install */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'oxfmt';
import { root } from '../setup/shell.js';
import { readEntries } from './declarations.js';

/** These mirror C headers, whose own comments an editor shows. */
const RAW_ENTRIES = ['./raw', './checked', './ucc', './runtime'];
const GROUPS = { function: 'Functions', const: 'Constants', class: 'Classes', type: 'Types' };
const NOTICE = '<!-- Made by `npm run reference` from the TSDoc in the source. Do not edit. -->';

const readJson = (file) => JSON.parse(readFileSync(join(root, file), 'utf8'));
const code = (text) => `\`\`\`ts\n${text}\n\`\`\``;
const link = ({ name }) => `[\`${name}\`](#${name.toLowerCase()})`;
const blocks = (...parts) => parts.flat(Infinity).filter(Boolean).join('\n\n');

function member({ signatures, doc }) {
  const lines = [...signatures.map((signature) => `\`${signature}\``), ...(doc ? [doc.trim()] : [])];
  return `- ${lines.join('\\\n').replace(/\n(?=.)/g, '\n  ')}`;
}

function section({ name, heading, doc, members }) {
  return blocks(`### ${name}`, code(heading), doc, members.map(member).join('\n'));
}

function page({ specifier, summary, exported, unexported }) {
  const groups = Object.entries(GROUPS)
    .map(([kind, title]) => ({ title, items: exported.filter((item) => item.kind === kind) }))
    .concat({ title: 'Types that are used above and not exported', items: unexported })
    .filter(({ items }) => items.length > 0);
  return blocks(
    NOTICE,
    `# \`${specifier}\``,
    summary,
    groups.map(({ title, items }) => `- ${title}: ${items.map(link).join(', ')}`).join('\n'),
    groups.map(({ title, items }) => [`## ${title}`, items.map(section)]),
  );
}

function index(entries) {
  const rows = entries.map(
    ({ specifier, file, summary }) => `| [\`${specifier}\`](${file}) | ${summary.replaceAll('\n', ' ')} |`,
  );
  const raw = 'The raw entries follow C headers: see [raw.md](../raw.md).';
  return blocks(NOTICE, '# API reference', ['| Import | Gives |', '| - | - |', ...rows].join('\n'), raw);
}

/** The text of each page, by its file name. */
export async function referencePages() {
  const { name, exports } = readJson('package.json');
  const places = Object.entries(exports)
    .filter(([path, { types }]) => types !== undefined && !RAW_ENTRIES.includes(path))
    .map(([path, { types }]) => ({
      specifier: name + path.slice(1),
      file: `${path.slice(2) || name}.md`,
      types: join(root, types),
    }));
  const entries = readEntries(places);
  const pages = [['README.md', index(entries)], ...entries.map((entry) => [entry.file, page(entry)])];
  const style = readJson('.oxfmtrc.json');
  const formatted = pages.map(async ([file, text]) => [file, (await format(file, `${text}\n`, style)).code]);
  return new Map(await Promise.all(formatted));
}
