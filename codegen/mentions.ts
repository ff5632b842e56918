// Keeps the range of releases and the count of functions in the docs equal to what the digests say.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from './output.ts';

interface Summary {
  library: string;
  releases: string[];
  removed: Record<string, string>;
  functions: Record<string, { header: string }>;
}

/** The new text of each page that is out of date, by its path in the checkout. */
export function updatedPages(
  root: string,
  { library, releases, functions, removed }: Summary,
  apiHeaders: RegExp,
): Files {
  const docs = existsSync(join(root, 'docs')) ? readdirSync(join(root, 'docs')) : [];
  const paths = ['README.md', ...docs.map((file) => `docs/${file}`)];
  const range = new RegExp(`(?<=drives?\\s+${library}\\s+)[\\d.]+\\s+to\\s+[\\d.]*\\d`, 'g');
  const count = Object.entries(functions).filter(
    ([name, { header }]) => apiHeaders.test(header) && !removed[name],
  ).length;
  const pages: Files = new Map();
  for (const path of paths.filter((each) => each.endsWith('.md') && existsSync(join(root, each)))) {
    const text = readFileSync(join(root, path), 'utf8');
    const updated = text
      .replaceAll(range, `${releases[0]} to ${releases.at(-1)}`)
      .replaceAll(/(?<=\ball\s+)\d+(?=\s+functions\b)/g, String(count));
    if (updated !== text) pages.set(path, updated);
  }
  return pages;
}
