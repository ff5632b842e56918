import fc from 'fast-check';
import { ts } from 'ts-morph';
import { expect, test } from 'vitest';
import { bindSample } from './sample.js';

const sourceOf = (header, docs) =>
  [...bindSample([header], { docs })]
    .flatMap(([path, text]) => (path.startsWith('sample/') ? text : []))
    .join('\n');

test("--docs turns Doxygen into TSDoc, and without it none of the header's prose is copied", () => {
  const header = `
    /**
     * @ingroup GROUP
     * @brief Opens a @ref door_t "door".
     *
     * @param [in] force How hard to push.
     * @return Whether it opened.
     * @deprecated Knock instead.
     */
    int open_door(int force);
    typedef struct { int width; /**< In millimetres. */ } door_t;`;
  const documented = sourceOf(header, true);
  for (const text of [
    '* Opens a `door_t`.',
    '* @param force How hard',
    '* @returns Whether',
    '* In millimetres.',
  ]) {
    expect(documented).toContain(text);
  }
  expect(documented).not.toMatch(/GROUP|@brief/);
  expect(sourceOf(header, false)).not.toMatch(/Opens|push|millimetres|Knock/);
  expect(sourceOf(header, false)).toContain('@deprecated');
});

test('no comment text becomes code or a directive to the compiler', () => {
  const pieces = [
    '*/',
    '*',
    '/',
    '/*',
    '*@{/',
    '*@/',
    '*@brief /',
    '\u2028',
    '`',
    '${',
    '@internal',
    '@@internal',
    '@ts-nocheck',
    ' process.exit(1); ',
    '\n/// ',
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 8 })
    .map((parts) => parts.join(''));
  const header = fc
    .sample(text, { seed: 1, numRuns: 150 })
    .map(
      (comment, n) =>
        `/// ${comment}\nint f${n}(void);\nenum {\n/// ${comment}\nE${n} };\nstruct s${n} {\n/// ${comment}\nint a; };`,
    )
    .join('\n');
  const code = (source) => {
    const file = ts.createSourceFile('file.ts', source, ts.ScriptTarget.Latest);
    return ts.createPrinter({ removeComments: true }).printFile(file);
  };
  const documented = sourceOf(header, true);
  expect(documented).toContain('process.exit(1)');
  expect(documented).not.toMatch(/@internal|@ts-nocheck/);
  expect(code(documented)).toBe(code(sourceOf(header, false)));
});
