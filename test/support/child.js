import { expect, onTestFinished } from 'vitest';
import { spawnChild } from './spawn.js';

/** `spawnChild`, and kills the child when the test ends. */
export function startChild(body, args, options) {
  const child = spawnChild(body, args, options);
  onTestFinished(async () => {
    child.kill();
    await child.exited;
  });
  return child;
}

/** What `exited` gives for a child that finished by itself and printed nothing. */
export const CLEAN_EXIT = { code: 0, signal: null, stdout: '', stderr: '' };

/** Starts a server, then a client whose `args.address` is the server's first report. */
export async function startPair(serverBody, clientBody, args, options) {
  const server = startChild(serverBody, args, options);
  const address = await server.next();
  return { server, address, client: startChild(clientBody, { ...args, address }, options) };
}

/** Waits for children that check their own results by `assert`. */
export async function expectCleanExits(...children) {
  const exits = children.map(async ({ exited }) => expect(await exited).toEqual(CLEAN_EXIT));
  await Promise.all(exits);
}

/** The same where UCX may log an error of its own. */
export async function expectSuccess(...children) {
  for (const { code, signal, stderr } of await Promise.all(children.map(({ exited }) => exited))) {
    expect(code ?? signal, stderr).toBe(0);
  }
}
