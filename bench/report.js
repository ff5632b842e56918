import { KIB, MIB } from './plan.js';

export const figure = (value) =>
  Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 6 });
const bytes = (size) => (size >= MIB ? `${size / MIB} MiB` : size >= KIB ? `${size / KIB} KiB` : `${size} B`);
const plain = (summary, scale = 1) => (summary ? figure(summary.median * scale) : '');
const withSpread = (summary, scale = 1) =>
  `${plain(summary, scale)} (${figure(summary.min * scale)}-${figure(summary.max * scale)})`;

const RATE_COLUMNS = {
  size: ({ size }) => bytes(size),
  'million a second': ({ rate }) => withSpread(rate, 1e-6),
  'GiB/s': ({ rate, size }) => plain(rate, size / 2 ** 30),
  'CPU µs each': ({ cpu }) => plain(cpu),
};

const COLUMNS = {
  latency: {
    size: ({ size }) => bytes(size),
    'mean µs': ({ mean }) => withSpread(mean),
    'p50 µs': ({ p50 }) => plain(p50),
    'p99 µs': ({ p99 }) => plain(p99),
    'CPU µs each': ({ cpu }) => plain(cpu),
  },
  throughput: RATE_COLUMNS,
  'remote memory': RATE_COLUMNS,
  adapters: { 'round trip µs': ({ value }) => withSpread(value) },
  groups: {
    size: ({ size }) => (size ? bytes(size) : ''),
    result: ({ value, unit }) => `${withSpread(value)} ${unit}`,
  },
  behaviour: { result: ({ value, unit }) => `${withSpread(value)} ${unit}` },
};

/** Markdown that is aligned enough to read on a terminal. */
function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`;
  return [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)].map(line).join('\n');
}

export function formatReport({ machine, rounds, rows, targets }) {
  const sections = Object.entries(COLUMNS).flatMap(([group, columns]) => {
    const own = rows
      .filter((row) => row.group === group)
      .toSorted((a, b) => (a.size ?? Infinity) - (b.size ?? Infinity) || 0);
    const cells = own.map((row) => [row.name, ...Object.values(columns).map((cell) => cell(row))]);
    return own.length === 0 ? [] : [table([[group, ...Object.keys(columns)], ...cells])];
  });
  const verdicts = targets.map(({ name, result, least, most, min, max, met }) => [
    name,
    withSpread({ median: result, min: least, max: most }),
    min ? `at least ${figure(min)}` : `at most ${max}`,
    met ? 'met' : 'MISSED',
  ]);
  if (verdicts.length > 0) sections.push(table([['target', 'result', 'bound', ''], ...verdicts]));
  const title = `UCX ${machine.ucx}, Node ${machine.node}, ${machine.cores} cores of ${machine.cpu}.`;
  return [`${title} Medians of ${rounds} rounds (least-most).`, ...sections].join('\n\n');
}
