// Where a user's settings come from, apart from a `config` option.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { variableOfProcess } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import { type ConfLine, fromUtf8, parseConf } from './conf-file.ts';

export interface Configured {
  readonly value: string;
  /** For messages: the variable's name, or that with the file and line. */
  readonly origin: string;
  /** Whether UCX reads it by itself. It cannot see the `process.env` of a worker thread. */
  readonly seenByUcx: boolean;
}

const FILE = 'ucx.conf';

let files: { path: string; lines: ConfLine[] }[] | undefined;

function contentOf(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch {
    return Buffer.alloc(0);
  }
}

/** In UCX's order, in which a later one wins. It reads them once, as it loads. */
export function confFiles(): NonNullable<typeof files> {
  if (files !== undefined) return files;
  const { HOME, UCX_CONFIG_DIR } = process.env;
  const library = raw.loaded().path;
  // A build that is not the system's has a folder of its own in place of /etc/ucx.
  const own = /^(\/usr)?\/lib/.test(library) ? '/etc/ucx' : resolve(library, '../../etc/ucx');
  const paths = [own, HOME, UCX_CONFIG_DIR, '.'].flatMap((folder) => (folder ? resolve(folder, FILE) : []));
  return (files = paths
    .filter((path, index) => paths.lastIndexOf(path) === index)
    .map((path) => ({ path, lines: parseConf(contentOf(path)) })));
}

/** What the user's variables and `ucx.conf` files set, by name without the prefix. What depends on the machine is left to UCX. */
export function configuredSettings(): Map<string, Configured> {
  const all = new Map<string, Configured>();
  for (const { path, lines } of confFiles())
    for (const { key, value, number, isConditional } of lines)
      if (!isConditional && key?.startsWith(raw.UCS_DEFAULT_ENV_PREFIX))
        all.set(key, { value: fromUtf8(value!), origin: `${key} in ${path}:${number}`, seenByUcx: true });
  for (const [key, value] of Object.entries(process.env)) {
    if (value === undefined || !key.startsWith(raw.UCS_DEFAULT_ENV_PREFIX)) continue;
    all.set(key, { value, origin: key, seenByUcx: variableOfProcess(key) === value });
  }
  return new Map(Array.from(all, ([key, entry]) => [key.slice(raw.UCS_DEFAULT_ENV_PREFIX.length), entry]));
}
