// Draws the README's chart: npm run -s bench -- --json | node bench/chart.js > docs/latency.svg
import { json } from 'node:stream/consumers';
import { figure } from './report.js';

const OURS = 'ucx-ts, send/receive';
/** Each panel's bars: a label, and the name of its row. */
const PANELS = {
  'Warm, in a tight loop': {
    'UCX from C': 'ucx_perftest',
    [OURS]: 'messages',
    'Unix socket, kept awake': 'Unix socket, polling',
    'Unix socket': 'Unix socket',
    'zeromq.js, ipc': 'zeromq.js',
  },
  'Beside two busy loops': {
    [OURS]: 'messages, beside two busy loops',
    'Unix socket': 'Unix socket, beside two busy loops',
  },
  'The first 100 ms': {
    [OURS]: 'one way in the first 100 ms',
    'Unix socket': 'one way in the first 100 ms, Unix socket',
  },
};
const [WIDTH, LEFT, RIGHT, TOP, STEP] = [640, 180, 70, 34, 26];

const { rows, machine } = await json(process.stdin);

function microseconds(name) {
  const row = rows.find((each) => each.name === name && (each.value || (each.mean && each.size === 8)));
  return (row.mean ?? row.value).median;
}

const lines = Object.entries(PANELS).flatMap(([title, bars]) => [
  { title },
  ...Object.entries(bars).map(([label, name]) => ({ label, value: microseconds(name) })),
]);
const scale = (WIDTH - LEFT - RIGHT) / Math.max(...lines.map(({ value = 0 }) => value));
const drawn = lines.map(({ title, label, value }, index) => {
  const [y, width] = [TOP + index * STEP, Math.round(value * scale)];
  if (title) return `<text x="10" y="${y + 18}" font-style="italic">${title}</text>`;
  return `<g font-weight="${label === OURS ? 'bold' : 'normal'}">
  <text x="${LEFT - 10}" y="${y + 14}" text-anchor="end">${label}</text>
  <rect x="${LEFT}" y="${y}" width="${width}" height="20" fill="${label === OURS ? '#1f6feb' : '#9198a1'}"/>
  <text x="${LEFT + width + 6}" y="${y + 14}">${figure(value)} µs</text>
</g>`;
});
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${TOP + lines.length * STEP + 8}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="10" y="22">One-way latency of 8 bytes between two processes (mean; UCX ${machine.ucx}, Node ${machine.node})</text>
${drawn.join('\n')}
</svg>`);
