import { fork } from 'node:child_process';
import { createWorker, type SocketAddress } from '../api/index.ts';
import { loaded } from '../raw/index.ts';
import { messageOf, type Report, reportingCommand, UsageError } from './command.ts';
import { formatBytes, formatSeconds, formatTable } from './format.ts';
import { measure, serve } from './perf/exchange.ts';

const DEFAULT_PORT = 13_337;
const BAR_WIDTH = 24;

const HELP = `Usage: ucx-ts perf [--quick] [--json]
       ucx-ts perf --server HOST[:PORT]
       ucx-ts perf --client HOST[:PORT] [--quick] [--json]

Measures latency and bandwidth with tagged messages, and checks the data. With no host it starts a second
process on this machine. For two machines, start a server on one, then a client on the other.

  --server  Listen on this address, serve one client and exit. The port defaults to ${DEFAULT_PORT}
  --client  Measure against the server at this address
  --quick   Measure for one second in place of five
  --json    Print {version, transports, latency: {bytes, p50, p99}, bandwidth: {bytes, bytesPerSecond}};
            latencies are one way, in microseconds

Exit status: 0 if it measured, 1 if it could not, or 2 for a wrong command line.`;

function parseAddress(text: string): SocketAddress {
  const match =
    /^\[(.+)\](?::(\d+))?$/.exec(text) ??
    /^([^:]+)(?::(\d+))?$/.exec(text) ??
    /^([\da-f:]*:[\da-f]*:[\da-f:]*)$/i.exec(text);
  const port = Number(match?.[2] ?? DEFAULT_PORT);
  if (match === null || port > 65_535) throw new UsageError(`'${text}' is not HOST or HOST:PORT`);
  return { host: match[1]!, port };
}

function showProgress(what: string, share: number): void {
  if (!process.stderr.isTTY) return;
  const bar = '#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '.');
  process.stderr.write(`\r\x1b[K${share < 1 ? `[${bar}] ${what}` : ''}`);
}

async function runServer(address: SocketAddress): Promise<Report> {
  const worker = createWorker();
  try {
    const listener = await worker.listen(address);
    console.error(`Waiting for a client on ${listener.address.host}, port ${listener.address.port}`);
    const client = await listener.accept();
    await listener.close();
    await serve(worker, client);
    const { remoteAddress, transports } = client;
    return {
      json: { client: remoteAddress, transports },
      text: `Served ${remoteAddress?.host} over ${transports.join(', ')}`,
    };
  } finally {
    await worker.close();
  }
}

async function runClient(address: SocketAddress, seconds: number): Promise<Report> {
  const worker = createWorker();
  try {
    const server = await worker.connect(address);
    const result = await measure(worker, server, seconds, showProgress);
    const { latency, bandwidth } = result;
    const { version } = loaded();
    const [p50, p99] = [latency.p50, latency.p99].map((microseconds) => formatSeconds(microseconds / 1e6));
    const text = formatTable([
      ['UCX', version],
      ['transport', server.transports.join(', ')],
      ['latency', `${p50} one way, p99 ${p99} (${formatBytes(latency.bytes)} messages)`],
      ['bandwidth', `${formatBytes(bandwidth.bytesPerSecond)}/s (${formatBytes(bandwidth.bytes)} messages)`],
      ['data', 'verified'],
    ]);
    return { json: { version, transports: server.transports, ...result }, text };
  } finally {
    showProgress('', 1);
    await worker.close();
  }
}

async function runBoth(seconds: number): Promise<Report> {
  // A missing UCX is reported once, and by this process.
  loaded();
  process.env.UCX_NET_DEVICES ??= 'lo';
  const child = fork(new URL('perf/local-server.js', import.meta.url), { execArgv: [] });
  try {
    const address = await new Promise<SocketAddress>((resolve, reject) => {
      child.once('message', resolve);
      child.once('error', (error) =>
        reject(new Error(`The second process did not start: ${messageOf(error)}`)),
      );
      child.once('exit', () => reject(new Error("The second process failed; 'ucx-ts doctor' may say why")));
    });
    return await runClient(address, seconds);
  } finally {
    child.kill();
  }
}

export const perf = reportingCommand({
  help: HELP,
  flags: ['quick', 'server', 'client'],
  maxWords: 1,
  run([where], flags) {
    const seconds = flags.has('quick') ? 1 : 5;
    const roles = ['server', 'client'].filter((role) => flags.has(role));
    if (roles.length === 0 && where === undefined) return runBoth(seconds);
    if (roles.length !== 1 || where === undefined)
      throw new UsageError('Give one of --server and --client, with a host');
    return flags.has('server') ? runServer(parseAddress(where)) : runClient(parseAddress(where), seconds);
  },
});
