// Every ```js block of these pages is a whole program. Its `// prints: ...` comments, in order, are its output.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { startProgram } from '../support/program.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));

function snippetsOf(page) {
  const text = readFileSync(ROOT + page, 'utf8');
  return Array.from(text.matchAll(/^```(?:js|javascript)\n(.*?)^```$/gms), ({ 1: source, index }) => ({
    line: text.slice(0, index).split('\n').length,
    source,
    prints: Array.from(source.matchAll(/\/\/ prints: (.*)/g), ([, line]) => `${line}\n`).join(''),
  }));
}

/** `await using` is syntax that Node has from version 24 on; for the others, TypeScript compiles it. */
const needsCompiling = (source) => /^\s*await using /m.test(source) && parseInt(process.versions.node) < 24;

async function run(source) {
  const code = needsCompiling(source) ? await compile(source) : source;
  const program = startProgram([process.execPath, '--input-type=module', '--eval', code], { cwd: ROOT });
  return program.exited;
}

async function compile(source) {
  const { ts } = await import('ts-morph');
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022 };
  return ts.transpileModule(source, { compilerOptions }).outputText;
}

const [quickStart, ...laterInReadme] = snippetsOf('README.md');

test("the README's first block prints hello", async () => {
  expect(await run(quickStart.source)).toEqual({ code: 0, signal: null, stdout: 'hello\n', stderr: '' });
});

describe.each(
  [
    ['README.md', laterInReadme],
    ['docs/guide.md', snippetsOf('docs/guide.md')],
    ['docs/transports.md', snippetsOf('docs/transports.md')],
    ['docs/adapters.md', snippetsOf('docs/adapters.md')],
  ].filter(([, snippets]) => snippets.length > 0),
)('%s', (_page, snippets) => {
  test.each(snippets)('the block at line $line prints what it says', async ({ source, prints }) => {
    expect(await run(source)).toEqual({ code: 0, signal: null, stdout: prints, stderr: '' });
  });
});
