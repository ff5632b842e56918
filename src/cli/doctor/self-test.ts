import { type ChildProcess, fork } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { messageOf } from '../command.ts';
import { formatSeconds } from '../format.ts';
import { type Finding, misreadsLoopback } from './machine.ts';
import type { Answer, Exchange, Order, TestName } from './peer.ts';

const DEADLINE_MS = 20_000;
const LOG_LINES = 3;
const SHARED_MEMORY = ['posix', 'sysv', 'xpmem'];
const PTRACE_SCOPE = '/proc/sys/kernel/yama/ptrace_scope';

function ask(child: ChildProcess, order: Order): Promise<unknown> {
  let log = '';
  child.stderr!.on('data', (text: Buffer) => (log += text.toString()));
  return new Promise((resolve, reject) => {
    const fail = (reason: string): void => {
      const lastLines = log.trim().split('\n').slice(-LOG_LINES);
      reject(new Error([reason, ...lastLines].join('\n').trim()));
    };
    child.on('message', (answer: Answer) => ('error' in answer ? fail(answer.error) : resolve(answer.value)));
    child.on('error', (error) => fail(error.message));
    child.on('close', (code, signal) =>
      fail(
        child.killed
          ? `No answer came in ${DEADLINE_MS} ms.`
          : `A test process ended with ${signal ?? code}.`,
      ),
    );
    child.send(order);
  });
}

async function runTest(test: TestName, env: NodeJS.ProcessEnv = { UCX_NET_DEVICES: 'lo' }): Promise<unknown> {
  const [server, visitor] = [0, 1].map(() =>
    fork(new URL('peer.js', import.meta.url), {
      env: { ...process.env, ...env },
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      timeout: DEADLINE_MS,
      killSignal: 'SIGKILL',
    }),
  ) as [ChildProcess, ChildProcess];
  try {
    const invitation = await ask(server, { test, role: 'serve' });
    return await ask(visitor, { test, role: 'visit', invitation });
  } finally {
    for (const child of [server, visitor]) child.kill('SIGKILL');
  }
}

export async function checkWorker(): Promise<Finding> {
  const name = 'worker';
  try {
    await runTest('worker', {});
    return { name, status: 'ok', message: 'A worker opened with your settings and devices.' };
  } catch (error) {
    return { name, status: 'failed', message: messageOf(error) };
  }
}

export async function checkCrossProcessReads(): Promise<Finding> {
  const name = 'cross-process-reads';
  try {
    await runTest('read');
    return { name, status: 'ok', message: "One process read another's memory through cma." };
  } catch (error) {
    const scope = existsSync(PTRACE_SCOPE) ? Number(readFileSync(PTRACE_SCOPE, 'utf8')) : 0;
    return {
      name,
      status: 'warning',
      message: `One process cannot read another's memory, so the cma transport is of no use.\n${messageOf(error)}`,
      remedy:
        scope > 1
          ? `Lower kernel.yama.ptrace_scope from ${scope} to 1 with sysctl.`
          : 'Allow the process_vm_readv and process_vm_writev calls: docker run --cap-add=SYS_PTRACE.',
    };
  }
}

function checkTransport({ transports }: Exchange): Finding {
  const name = 'transport';
  const used = transports.join(', ');
  if (transports.some((transport) => SHARED_MEMORY.includes(transport))) {
    return { name, status: 'ok', message: `Local processes share memory (${used}).` };
  }
  const suspects = Object.keys(process.env).filter((variable) =>
    /^UCX_(TLS|\w+_ERROR_HANDLING)$/.test(variable),
  );
  return {
    name,
    status: 'warning',
    message: `Local processes fall back to ${used}, which is several times slower than shared memory.`,
    remedy:
      suspects.length > 0
        ? `Try without ${suspects.map((variable) => `${variable}=${process.env[variable]}`).join(' and ')}.`
        : "See the shared-memory check, and 'ucx-ts config TLS' for what a ucx.conf file allows.",
  };
}

export async function checkExchange(): Promise<Finding[]> {
  const name = 'exchange';
  if (misreadsLoopback()) {
    return [
      { name, status: 'failed', message: 'Not run: this release cannot be trusted to stay on loopback.' },
    ];
  }
  try {
    const exchange = (await runTest('exchange')) as Exchange;
    const message = `Two processes exchanged and verified data, at ${formatSeconds(exchange.latency)} one way.`;
    return [{ name, status: 'ok', message }, checkTransport(exchange)];
  } catch (error) {
    const remedy = 'Check the UCX_ variables that are set, or run this again with UCX_LOG_LEVEL=info.';
    return [{ name, status: 'failed', message: messageOf(error), remedy }];
  }
}
