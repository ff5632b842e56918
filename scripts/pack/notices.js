import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../setup/shell.js';
import { condaPackage } from './packages.js';

/** Code that UCX and UCC embed, and that their licence files leave out: the header that has each one's notice. */
const EMBEDDED = {
  khash: { header: 'ucs/datastruct/khash.h', holder: 'Attractive Chaos' },
  inih: { header: 'ucs/config/ini.h', holder: 'Ben Hoyt' },
  qsort: { header: 'ucs/algorithm/qsort_r.h', holder: 'The Regents' },
};

/** These have no installed header. */
const OTHERS = `UCX also embeds:

- SGLIB 1.0.3, (C) by Marian Vittek, Bratislava, http://www.xref-tech.com/sglib, 2003-5. Its conditions, in
  src/ucs/datastruct/sglib.h of UCX's source, allow a verbatim copy in any project, and derivative forms under an
  open source licence.
- dlmalloc 2.8.6, which Doug Lea released to the public domain.

The terms of inih's licence are the three clauses and the disclaimer of ucx/LICENSE.`;

function noticeIn(header, holder) {
  const notice = readFileSync(header, 'utf8')
    .match(/\/\*.*?\*\//gs)
    ?.find((comment) => comment.includes(holder));
  if (notice === undefined) throw new SetupError(`${header} no longer has the notice of ${holder}.`);
  return `${notice}\n`;
}

export function writeNotices(prefix, destination) {
  const packages = ['ucx', 'ucc'].map((name) => condaPackage(prefix, name));
  for (const { name, folder } of packages)
    cpSync(join(folder, 'info/licenses'), join(destination, name), { recursive: true });
  for (const [name, { header, holder }] of Object.entries(EMBEDDED))
    writeFileSync(join(destination, `${name}.txt`), noticeIn(join(prefix, 'include', header), holder));
  const origins = packages
    .map(({ name, version, build }) => `- ${name} ${version}, build ${build}`)
    .join('\n');
  const embedded = `They embed ${Object.keys(EMBEDDED).join(', ')}, whose notices are in this folder.`;
  const text = ["The libraries beside this folder are conda-forge's:", origins, embedded, OTHERS];
  writeFileSync(join(destination, 'README.txt'), `${text.join('\n\n')}\n`);
}
