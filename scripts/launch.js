// `node scripts/launch.js PROGRAM [ARGS]` installs what is missing, builds, and runs a Node program on UCX.
import { buildProject } from './setup/project.js';
import { main, run, say } from './setup/shell.js';
import { ensureUcx } from './setup/ucx.js';

main(() => {
  const prefix = ensureUcx();
  buildProject();
  say(`Using the UCX in ${prefix}`);
  return run(process.execPath, process.argv.slice(2), {
    env: { NODE_UCX_PREFIX: prefix, UCX_NET_DEVICES: process.env.UCX_NET_DEVICES ?? 'lo' },
  });
});
