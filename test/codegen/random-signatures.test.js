// Random signatures: what gcc's code receives and returns must be what the bindings sent and got, in both directions.
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CHECK, integer, literalOf, other, recordOf, render, seed } from './random-records.js';
import { bindSample, buildSample } from './sample.js';
import { compile, project, readJson, runModule, write } from './support.js';

const SIGNATURES = Number(process.env.COUNT ?? 120);

const float = other.filter(({ type }) => type === 'float' || type === 'double');
// Which registers a record takes is in question only up to 16 bytes.
const small = fc.record({
  keyword: fc.constantFrom('struct', 'struct', 'union'),
  attribute: fc.constant(''),
  members: fc.array(fc.oneof(float, float, integer), { minLength: 1, maxLength: 4 }),
});
const value = fc.oneof(integer, other, fc.record({ record: fc.oneof(small, small, recordOf(1)) }));

/** A value's type, the C that fills or checks a variable of it, and its form in JavaScript. */
function describe(member, typeName) {
  if (member.record) {
    const { text, init, assignments } = render(member.record);
    const parts = (name) => assignments.map((each) => `${name}.${each}`);
    return { typedef: `typedef ${text} ${typeName};`, type: typeName, record: typeName, init, parts };
  }
  const [assignment] = render({ members: [member] }).assignments;
  return {
    typedef: '',
    type: member.type,
    init: member.value,
    parts: (name) => [assignment.replace('m0', name)],
  };
}

const filled = ({ type, parts }, name) => `static ${type} ${name}; ${parts(name).join('; ')};`;
const checked = ({ parts }, name) =>
  parts(name)
    .map((part) => `wrong += ${part.replace(' = ', ' != ')};`)
    .join(' ');

test(`${SIGNATURES} random signatures pass their values as gcc does (SEED=${seed})`, () => {
  const signatures = fc
    .sample(fc.array(value, { minLength: 1, maxLength: 12, size: 'max' }), { seed, numRuns: SIGNATURES })
    .map((members, n) => members.map((member, at) => describe(member, `r${n}_${at}`)));
  const head = ([result, ...parameters], name) =>
    `${result.type} ${name}(${parameters.map(({ type }, at) => `${type} a${at}`).join(', ') || 'void'})`;
  const header = `#include <stdint.h>\nextern int wrong;\n${signatures
    .map(
      (values, n) => `${values.map(({ typedef }) => typedef).join(' ')}
        ${head(values, `f${n}`)}; typedef ${head(values, `(*p${n})`)}; void relay${n}(p${n} callback);`,
    )
    .join('\n')}`;
  const definitions = signatures.map((values, n) => {
    const [result, ...parameters] = values;
    const each = (make) => parameters.map((parameter, at) => make(parameter, `a${at}`));
    return `${head(values, `f${n}`)} { ${each(checked).join(' ')} ${filled(result, 'r')} return r; }
      void relay${n}(p${n} callback) { ${each(filled).join(' ')} ${result.type} r = callback(${each((_, name) => name).join()}); ${checked(result, 'r')} }`;
  });
  const folder = project();
  bindSample([header], { out: join(folder, 'sample') });
  expect(compile(folder, ['sample/index.ts'])).toBe('');
  const { functions, skipped } = readJson(join(folder, 'sample/api.json'));
  const lost = signatures.map((_, n) => `f${n}`).filter((name) => !functions[name]);
  for (const name of lost)
    expect(skipped[name].reason).toMatch(/passes by value a .*(packed|aligned|padding)/);
  expect(lost.length).toBeLessThan(SIGNATURES / 3);

  const cases = signatures.map((values) => values.map(({ record, init }) => ({ record, init })));
  write(join(folder, 'cases.js'), `export default ${literalOf(cases)};`);
  const { stdout, stderr } = runModule(
    `import assert from 'node:assert';
    import * as c from './built/sample/index.js';
    import cases from './cases.js';
    ${CHECK}
    const give = ({ record, init }, at) => (record && at % 2 ? c[record].create(init) : init);
    const take = (got, { record, init }) => check(record ? c[record].read(got) : got, init);
    let done = 0;
    cases.forEach(([result, ...parameters], n) => {
      if (!c['f' + n]) return;
      take(c['f' + n](...parameters.map(give)), result);
      take(c['p' + n].call(c.symbolAddress('f' + n), ...parameters.map(give)), result);
      c['relay' + n](c['p' + n].register((...args) => (parameters.forEach((each, at) => take(args[at], each)), give(result, n))));
      assert.equal(c.wrong.read(), 0, 'f' + n);
      done++;
    });
    console.log(done);`,
    { cwd: folder, env: buildSample(`${header}\nint wrong;\n${definitions.join('\n')}`) },
  );
  expect({ stderr, done: Number(stdout) }).toEqual({ stderr: '', done: SIGNATURES - lost.length });
});
