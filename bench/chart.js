// Draws the README's chart: npm run -s bench -- --json | node bench/chart.js > docs/latency.svg
import { json } from 'node:stream/consumers';
import { figure } from './report.js';

const BARS = [
  ['ucx_perftest', 'UCX from C', false],
  ['messages', 'ucx-ts, send/receive', true],
  ['Unix socket, polling', 'Unix socket, kept awake', false],
  ['Unix socket', 'Unix socket', false],
  ['zeromq.js', 'zeromq.js, ipc', false],
];
const [WIDTH, LEFT, RIGHT, TOP, STEP] = [640, 170, 70, 40, 28];

const { rows, machine } = await json(process.stdin);
const bars = BARS.map(([name, label, ours]) => {
  const { mean } = rows.find((row) => row.group === 'latency' && row.name === name && row.size === 8);
  return { label, ours, value: mean.median };
});
const scale = (WIDTH - LEFT - RIGHT) / Math.max(...bars.map(({ value }) => value));
const height = TOP + bars.length * STEP + 8;
const drawn = bars.map(({ label, ours, value }, index) => {
  const [y, width] = [TOP + index * STEP, Math.round(value * scale)];
  return `<g font-weight="${ours ? 'bold' : 'normal'}">
  <text x="${LEFT - 10}" y="${y + 14}" text-anchor="end">${label}</text>
  <rect x="${LEFT}" y="${y}" width="${width}" height="20" fill="${ours ? '#1f6feb' : '#9198a1'}"/>
  <text x="${LEFT + width + 6}" y="${y + 14}">${figure(value)} µs</text>
</g>`;
});
console.log(`<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="10" y="22">One-way latency of 8 bytes between two processes (mean; UCX ${machine.ucx}, Node ${machine.node})</text>
${drawn.join('\n')}
</svg>`);
