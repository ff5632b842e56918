// Where a user's settings come from, apart from a `config` option.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { variableOfProcess } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';

export interface Configured {
  readonly value: string;
  /** For messages: the variable's name, or that and the file. */
  readonly origin: string;
  /** Whether UCX reads it by itself. It cannot see the `process.env` of a worker thread. */
  readonly seenByUcx: boolean;
}

const FILE = 'ucx.conf';

let fromFiles: Map<string, Configured> | undefined;

/** A section that names a kind of machine is left to UCX. */
function* readFile(path: string): Generator<[string, Configured]> {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch {
    return;
  }
  for (const section of text.split(/^\s*\[.*$/m)) {
    const entries = [...section.matchAll(/^[ \t]*([^#;=\s][^=\n]*?)[ \t]*=[ \t]*(.*?)(?:\s+;.*)?\s*?$/gm)];
    if (entries.some(([, key]) => !key!.startsWith(raw.UCS_DEFAULT_ENV_PREFIX))) continue;
    for (const [, key, value] of entries)
      yield [key!, { value: value!, origin: `${key} in ${path}`, seenByUcx: true }];
  }
}

/** In UCX's order, in which a later one wins. It reads them once, as it loads. */
function readFiles(): Map<string, Configured> {
  const { HOME, UCX_CONFIG_DIR } = process.env;
  const folders = ['/etc/ucx', join(dirname(raw.loaded().path), '../etc/ucx'), HOME, UCX_CONFIG_DIR, '.'];
  return new Map(
    folders.flatMap((folder) => (folder === undefined ? [] : [...readFile(join(folder, FILE))])),
  );
}

/** What the user's variables and `ucx.conf` files set, by name without the prefix. */
export function configuredSettings(): Map<string, Configured> {
  const all = new Map((fromFiles ??= readFiles()));
  for (const [key, value] of Object.entries(process.env)) {
    if (value === undefined || !key.startsWith(raw.UCS_DEFAULT_ENV_PREFIX)) continue;
    all.set(key, { value, origin: key, seenByUcx: variableOfProcess(key) === value });
  }
  return new Map(Array.from(all, ([key, entry]) => [key.slice(raw.UCS_DEFAULT_ENV_PREFIX.length), entry]));
}
