import { expect, test } from 'vitest';
import { root } from '../codegen/support.js';
import { startProgram } from '../support/program.js';

test("a user's bindings to libibverbs query the device, and register memory with it", async () => {
  // scripts/test-rdma.js has made the bindings, since the checkout is read-only here.
  const program = startProgram([process.execPath, '--import', 'tsx', 'examples/verbs/main.ts'], {
    cwd: root,
  });
  expect(await program.exited).toMatchObject({
    code: 0,
    stdout: `devices: 2\n${['rxe0', 'rxe1'].map((name) => `${name}: active, Ethernet, registered 4096 bytes\n`).join('')}`,
  });
});
