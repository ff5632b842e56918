// esbuild makes a chunk of the files that the same entries reach, with all that any of them uses. This plugin
// changes who reaches what, so that `ucx-ts` loads few chunks, and little that it never calls.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root } from '../setup/shell.js';

const RAW_ENTRY = /^src\/raw\//;
/** These hold no state, so a copy does no harm. The loaded library is in `library.ts`, which stays shared. */
const DECLARATIONS = /^src\/raw\/|^generated\/(?!(.*\/)?library\.ts|private\.ts|releases\.ts)/;

/** Each of these needs only a part of a chunk, and would split it in two. Its users load all of it anyway. */
const WHOLE_CHUNKS = {
  'src/adapters/channel/index.ts': 'src/api/index.ts',
  'src/group/launchers/pmix.ts': 'src/api/index.ts',
  'src/ffi/index.ts': 'generated/library.ts',
  'codegen/index.ts': 'generated/library.ts',
};

/** These get a copy of the declarations to themselves. */
const OWN_COPIES = { '?uct': 'src/uct/', '?ucc': 'generated/ucc/library.ts' };

/** The raw entries share a full copy, and all other code one that loses what it does not call. */
function copyFor(file, { kind, importer, pluginData }) {
  if (kind === 'entry-point') return RAW_ENTRY.test(file) ? '?raw' : undefined;
  if (!DECLARATIONS.test(file)) return undefined;
  const from = relative(root, importer);
  return Object.keys(OWN_COPIES).find((copy) => from.startsWith(OWN_COPIES[copy])) ?? pluginData;
}

export const chunks = {
  name: 'chunks',
  setup(bundler) {
    bundler.onResolve({ filter: /\.ts$/ }, (request) => {
      const path = join(request.resolveDir, request.path);
      return { path, suffix: copyFor(relative(root, path), request) };
    });
    bundler.onLoad({ filter: /\.ts$/ }, ({ path, suffix }) => {
      const whole = WHOLE_CHUNKS[relative(root, path)];
      const more = whole ? `import './${relative(join(path, '..'), join(root, whole))}';\n` : '';
      return { contents: readFileSync(path, 'utf8') + more, loader: 'ts', pluginData: suffix || undefined };
    });
  },
};
