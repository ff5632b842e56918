// A pool of processes that are called through birpc. When one is killed, its job goes to its replacement.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { type BirpcReturn, createBirpc } from 'birpc';
import { createWorker, type Endpoint } from 'ucx-ts';
import { openChannel } from 'ucx-ts/channel';

const PROCESSES = 2;
const JOBS = 8;
const MAX_TRIES = 3;
const SAMPLES = 1_000_000;

const methods = {
  sumOfSquares: (samples: Float32Array): number => samples.reduce((sum, value) => sum + value * value, 0),
};

interface Member {
  readonly child: ChildProcess;
  readonly remote: BirpcReturn<typeof methods>;
}

/** Both ends do this. When the connection ends, the calls that are pending reject. */
function rpcOver(endpoint: Endpoint, offered: Partial<typeof methods>): Member['remote'] {
  const { port } = openChannel(endpoint);
  const remote = createBirpc<typeof methods>(offered, {
    post: (message) => port.postMessage(message),
    on: (listener) => void port.on('message', listener),
  });
  port.on('close', () => remote.$close());
  return remote;
}

// A worker for each connection: a process that is killed as it writes can block the worker that it writes to.
const newWorker = () => createWorker({ config: { NET_DEVICES: 'lo' } });

async function startMember(): Promise<Member> {
  const worker = newWorker();
  const listener = await worker.listen();
  const child = fork(import.meta.filename, [String(listener.address.port)]);
  child.on('exit', () => void worker.close());
  return { child, remote: rpcOver(await listener.accept(), {}) };
}

async function pool(): Promise<void> {
  const waiting = Array.from({ length: JOBS }, (_, id) => ({ id, tries: 0 }));
  const results: number[] = [];

  async function keepBusy(): Promise<void> {
    let member = await startMember();
    for (let job; (job = waiting.shift());) {
      job.tries++;
      // Stands in for a crash, or for the kernel running out of memory.
      if (job.id === 3 && job.tries === 1) member.child.kill('SIGKILL');
      try {
        results[job.id] = await member.remote.sumOfSquares(new Float32Array(SAMPLES).fill(job.id));
      } catch (error) {
        if (!member.remote.$closed || job.tries === MAX_TRIES) throw error;
        console.log(`job ${job.id} lost its process, and runs again`);
        waiting.unshift(job);
        member = await startMember();
      }
    }
    member.child.kill();
    await once(member.child, 'exit');
  }

  await Promise.all(Array.from({ length: PROCESSES }, keepBusy));
  console.log(`results: ${results.map((sum) => sum / SAMPLES).join(' ')}`);
}

const port = Number(process.argv[2]);
if (port) rpcOver(await newWorker().connect({ port }), methods);
else await pool();
