import { expect, test } from 'vitest';
import { generate, prefix } from '../../codegen/support.js';
import { lacksUcc } from '../../group/support.js';

test.skipIf(lacksUcc)("the digest of UCC is what the installed UCC's headers give", async () => {
  const { code, output } = await generate(['--target', 'ucc', '--prefix', prefix, '--check']);
  expect(code, output).toBe(0);
});
