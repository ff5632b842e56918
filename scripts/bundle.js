// Bundles the package's entries. Node takes about a millisecond to load each module, and there are over eighty.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
// oxlint-disable-next-line no-restricted-imports -- this one runs after npm install
import { build } from 'esbuild';
import { chunks } from './bundle/chunks.js';
import { root } from './setup/shell.js';

const { exports, version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const entries = Object.values(exports).filter((entry) => entry.types);

// A pack that failed leaves its copy of UCX, which the checkout would then load.
for (const folder of ['dist/bundle', 'bundled']) rmSync(join(root, folder), { recursive: true, force: true });
// tsc keeps the output of a source that has moved, and a test that imports it would pass on this machine alone.
for (const path of readdirSync(join(root, 'dist'), { recursive: true, encoding: 'utf8' })) {
  const source = path.replace(/\.(d\.ts|js)$/, '.ts');
  if (source !== path && !existsSync(join(root, source))) rmSync(join(root, 'dist', path));
}

const versionAsConstant = {
  name: 'version',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\/src\/os\/version\.ts$/ }, () => ({
      contents: `export const VERSION = '${version}';`,
    })),
};

await build({
  absWorkingDir: root,
  entryPoints: entries.map((entry) => ({
    in: entry.types.replace('dist/', '').replace('.d.ts', '.ts'),
    out: entry.default.replace('./dist/bundle/', '').replace('.js', ''),
  })),
  outdir: 'dist/bundle',
  bundle: true,
  // The entries must share one loaded library and one progress loop.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  packages: 'external',
  plugins: [versionAsConstant, chunks],
  // Inlines constants, which V8 cannot do once they are variables of a bundle. Names stay, for stacks and profiles.
  minifySyntax: true,
  minifyWhitespace: true,
  // Node prints the whole line of an uncaught error.
  lineLimit: 120,
  sourcemap: true,
  logLevel: 'warning',
});

// A thread shares nothing with the entries, and as one of them it would split their chunks further.
await build({
  absWorkingDir: root,
  entryPoints: ['src/**/*.thread.ts'],
  // A user's bundle may sit beside another release.
  entryNames: `[name]-${version}`,
  outdir: 'dist/bundle',
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  plugins: [versionAsConstant],
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 120,
  logLevel: 'warning',
});

// TypeScript's `node10` resolution ignores `exports`, so `typesVersions` sends it to these.
for (const entry of entries) {
  const declarations = entry.types.replace('./dist/', '../').replace('.d.ts', '.js');
  writeFileSync(join(root, entry.default.replace('.js', '.d.ts')), `export * from '${declarations}';\n`);
}
