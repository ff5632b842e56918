import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { compile, project, root } from '../codegen/support.js';
import { alphabet, cExample, printedForm } from '../support/c-example.js';
import { startProgram } from '../support/program.js';

const server = cExample('ucp_client_server');
const folder = project();

beforeAll(() => {
  cpSync(join(root, 'examples/raw-client.ts'), join(folder, 'client.ts'));
  const complaints = compile(folder, ['client.ts']);
  if (complaints) throw new Error(complaints);
});

test.each([3, 5000])(
  "the raw example packs %i words for UCX's own server, and unpacks its answer",
  async (length) => {
    const words = Array.from({ length }, (_, index) => `w${index}`);
    const size = words.join(' ').length + 1;
    const c = startProgram(server.command('-l', '127.0.0.1', '-p', 0, '-c', 'tag', '-s', size));
    const [, port] = await c.printed(/listening on IP 127\.0\.0\.1 port (\d+)\n/);
    const client = startProgram([
      process.execPath,
      join(folder, 'built/client.js'),
      '127.0.0.1',
      port,
      ...words,
    ]);
    const answer = server.source.includes('FIN message')
      ? `received ${printedForm(alphabet(size)).slice(0, 26)}\n`
      : '';
    expect(await client.exited).toMatchObject({ code: 0, stdout: `sent ${size} bytes\n${answer}` });
    await c.printed(new RegExp(`w${length - 1}\\b`));
    expect(c.output.stdout).toContain(words.join(' '));
  },
);
