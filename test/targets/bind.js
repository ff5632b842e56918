// Binds a library as a user would: a target module, the command, and the TypeScript compiler.
import { join } from 'node:path';
import { compile, gcc, generate, project, readJson, write } from '../codegen/support.js';

/** `fields` is the text of a target's fields, and `programs` more TypeScript files, by name. */
export async function bindTarget(fields, { folder = project(), programs = {} } = {}) {
  const target = write(join(folder, 'target.js'), `export default { ${fields} };`);
  const { code, output } = await generate([
    '--target',
    target,
    '--prefix',
    '/usr',
    '--out',
    join(folder, 'c'),
  ]);
  if (code !== 0) throw new Error(output);
  for (const [name, text] of Object.entries(programs)) write(join(folder, name), text);
  const api = readJson(join(folder, 'c/api.json'));
  const complaints = compile(folder, [...api.files.map((file) => `c/${file}`), ...Object.keys(programs)]);
  return { folder, api, complaints, load: (entry = 'index') => import(join(folder, `built/c/${entry}.js`)) };
}

let libraries = 0;

/** The same for a header and the C that defines what it declares. */
export function bindSource(header, source, more = '', programs = {}) {
  const folder = project();
  // A process loads only one library of a name.
  const library = `./libown${libraries++}.so`;
  write(join(folder, 'own.h'), header);
  gcc(`${header}\n${source}`, ['-shared', '-fPIC'], join(folder, library));
  const fields = `name: 'own', headers: ['own.h'], owns: /^own/, library: '${library}', includePaths: ['.'], ${more}`;
  return bindTarget(fields, { folder, programs });
}

/** A program of which `right` must compile, and no line of `wrong`. */
export function typeProgram(prelude, right, wrong) {
  return [
    prelude,
    ...right.map((line) => `{ ${line}; }`),
    ...wrong.map((line) => `// @ts-expect-error\n${line};`),
  ].join('\n');
}
