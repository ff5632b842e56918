// PMI-1, which MPICH's mpiexec and `srun --mpi=pmi2` speak: lines of text on an inherited socket.

import { fstatSync, readSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { Wait } from '../../common/wait.ts';
import { joinError, messageOf } from '../failure.ts';
import { finalizeAtExit, throughBarrier, type Launcher } from './launcher.ts';

type Reply = Record<string, string | undefined>;

const FINALIZE_MS = 1000;

/** A process has one, for all the groups that it joins. */
class Connection {
  readonly #socket: Socket;
  readonly #waits: Wait<Reply>[] = [];
  #store: string | undefined;
  #rounds = 0;

  constructor(fd: number) {
    // Where the descriptor was not passed on, its number is one of Node's own.
    if (!fstatSync(fd).isSocket()) throw new Error('it is no socket');
    this.#socket = new Socket({ fd, readable: true, writable: true }).unref();
    createInterface(this.#socket)
      .on('error', () => {})
      .on('line', (line) => {
        const pairs = [...line.matchAll(/(\w+)=(\S*)/g)].map(([, name, value]) => [name, value]);
        this.#waits.shift()?.resolve(Object.fromEntries(pairs));
      });
    this.#socket.on('error', () => {});
    this.#socket.once('close', () => this.#waits.splice(0).forEach((wait) => wait.resolve({})));
    finalizeAtExit(() => this.#socket.destroyed || finalize(fd));
  }

  async allgather(text: string, rank: number, size: number): Promise<string[]> {
    const round = this.#rounds++;
    if (this.#store === undefined) {
      await this.#ask('init pmi_version=1 pmi_subversion=1');
      this.#store = (await this.#ask('get_my_kvsname'))['kvsname'];
    }
    const keyOf = (owner: number) => `kvsname=${this.#store} key=ucx-ts-${round}-${owner}`;
    await this.#ask(`put ${keyOf(rank)} value=${text}`);
    await this.#ask('barrier_in');
    const texts: string[] = [];
    for (let owner = 0; owner < size; owner++)
      texts.push((await this.#ask(`get ${keyOf(owner)}`))['value'] ?? '');
    return texts;
  }

  async #ask(command: string): Promise<Reply> {
    const wait = new Wait<Reply>();
    this.#waits.push(wait);
    this.#socket.write(`cmd=${command}\n`);
    const reply = this.#socket.destroyed ? {} : await wait.promise;
    if (reply['cmd'] && Number(reply['rc'] ?? 0) === 0) return reply;
    const cause = reply['cmd'] ? (reply['msg'] ?? `rc=${reply['rc']}`) : 'it closed the connection';
    throw joinError(`the launcher refused PMI's ${command.split(' ')[0]} (${cause})`);
  }
}

/** The event loop has stopped, so this waits for the answer by itself. */
function finalize(fd: number): void {
  const attempt = (io: () => unknown): boolean => {
    try {
      io();
      return true;
    } catch (error) {
      return (error as NodeJS.ErrnoException).code !== 'EAGAIN';
    }
  };
  attempt(() => writeSync(fd, 'cmd=finalize\n'));
  const pause = new Int32Array(new SharedArrayBuffer(4));
  for (let waited = 0; waited < FINALIZE_MS && !attempt(() => readSync(fd, Buffer.alloc(256))); waited++)
    Atomics.wait(pause, 0, 0, 1);
}

let connection: Connection | undefined;

export function pmi1(fd: number, rank: number, size: number): Launcher {
  try {
    connection ??= new Connection(fd);
  } catch (error) {
    const remedy = 'Have the launcher start node itself: npm and npx do not pass the descriptor on.';
    throw joinError(`PMI_FD is ${fd}, which is not the launcher's socket (${messageOf(error)})`, remedy);
  }
  return {
    rank,
    size,
    allgather: (text, joining) => throughBarrier(() => connection!.allgather(text, rank, size), joining),
  };
}
