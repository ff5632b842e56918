import { isBundled } from '../ffi/bundled.ts';
import { loaded } from '../raw/index.ts';
import { listComponents, listTransports, type TransportInfo } from '../uct/index.ts';
import { reportingCommand } from './command.ts';
import { formatBytes, formatSeconds, formatTable } from './format.ts';

const HELP = `Usage: ucx-ts info [--json]

Shows which UCX library is loaded, and each transport on each device. Latency and bandwidth are UCX's own
estimates; 'ucx-ts perf' measures.

  --json  Print {version, path, bundled, transports, components}, with every limit and flag

Exit status: 0, or 1 if UCX cannot be loaded, or 2 for a wrong command line.`;

function operations({ flags, atomics }: TransportInfo): string {
  const has = (kind: string): boolean =>
    flags.some((flag) => new RegExp(`^${kind}_(SHORT|.COPY)$`).test(flag));
  const kinds = { messages: has('AM'), put: has('PUT'), get: has('GET'), atomics: atomics[64].length > 0 };
  return Object.entries(kinds)
    .flatMap(([name, present]) => (present ? [name] : []))
    .join(', ');
}

export const info = reportingCommand({
  help: HELP,
  run() {
    const { version, path } = loaded();
    const components = listComponents();
    const opened = listTransports();
    const found = components
      .flatMap(({ memoryDomains }) => memoryDomains.flatMap(({ devices }) => devices))
      .map((listed) => ({
        listed,
        details: opened.find(
          ({ transport, device }) => transport === listed.transport && device === listed.device,
        ),
      }));
    const rows = found.map(({ listed: { transport, device, type }, details }) => [
      transport,
      device,
      type,
      ...(details
        ? [formatSeconds(details.latency), `${formatBytes(details.bandwidth)}/s`, operations(details)]
        : ['', '', 'none: it does not open']),
    ]);
    const table = formatTable([
      ['Transport', 'Device', 'Type', 'Latency', 'Bandwidth', 'Operations'],
      ...rows,
    ]);
    const transports = found.map(({ listed, details }) => ({
      ...listed,
      usable: details !== undefined,
      ...details,
    }));
    const bundled = isBundled(path);
    const title = `UCX ${version} at ${path}${bundled ? ', the copy that this package carries' : ''}`;
    return { json: { version, path, bundled, transports, components }, text: `${title}\n\n${table}` };
  },
});
