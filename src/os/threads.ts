// Threads of the package's own. koffi aborts the process if the end of a thread meets it binding a function, or
// making a view. So such a thread binds all as it starts, nothing ends it until then, and it never calls `viewOf`.
import { accessSync } from 'node:fs';
import { join } from 'node:path';
import type { MessagePort } from 'node:worker_threads';
import * as c from '../../generated/libc/index.ts';
import { isMainThread } from '../ffi/ahead.ts';
import { packageFolder } from '../ffi/bundled.ts';
import { readableWithin } from './poll.ts';
import { VERSION } from './version.ts';

/** Only a thread that has failed to start takes this long. */
const START_MS = 5000;

/** They keep little alive, and V8 would otherwise let their garbage take 48 MiB. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

const threads = () => process.getBuiltinModule('node:worker_threads');

/**
 * Starts `NAME.thread.ts`. The thread never keeps the process alive, and has none of its options, preloads or
 * environment. If it fails, a warning says what is `lost`, and the ports close.
 */
export function startThread(name: string, data: unknown, ports: MessagePort[], lost: string): void {
  const warn = (error: unknown): void => {
    for (const port of ports) port.close();
    process.emitWarning(`${lost}, since the thread for that has failed: ${(error as Error).message}`, {
      code: 'UCX_TS_NO_THREAD',
    });
  };
  try {
    // By the package's name, so that a user's bundle finds it too.
    start(
      join(packageFolder() ?? 'ucx-ts', 'dist/bundle', `${name}.thread-${VERSION}.js`),
      data,
      ports,
      warn,
    );
  } catch (error) {
    warn(error);
  }
}

function start(file: string, data: unknown, ports: MessagePort[], onError: (error: Error) => void): void {
  accessSync(file);
  const pipe = new Int32Array(2);
  if (c.pipe2(pipe, c.O_CLOEXEC) !== 0) throw new Error('no descriptor is left');
  const untilBound = (): void => void readableWithin(pipe[0]!)(START_MS);
  const started = (): void => {
    process.off('exit', untilBound);
    for (const end of pipe) c.close(end);
    pipe.fill(-1);
  };
  try {
    const options = {
      execArgv: [],
      env: {},
      stdout: true,
      stderr: true,
      transferList: ports,
      resourceLimits: LIMITS,
    };
    new (threads().Worker)(file, { ...options, workerData: { data, pipe } })
      .once('message', started)
      .once('exit', started)
      .on('error', onError)
      .unref();
  } catch (error) {
    started();
    throw error;
  }
  // No JavaScript runs after `terminate()`, but it waits for a call into C.
  if (isMainThread()) process.on('exit', untilBound);
  else untilBound();
}

/** In that thread, once its libraries have loaded. Gives its `data`. */
export function threadHasLoaded(): unknown {
  const { workerData, parentPort } = threads();
  const { data, pipe } = workerData as { data: unknown; pipe: Int32Array };
  // This ends the pipe, and leaves both numbers for the parent to close. Deno cannot write to a bare descriptor.
  c.dup3(pipe[0]!, pipe[1]!, c.O_CLOEXEC);
  parentPort!.postMessage(undefined);
  return data;
}
