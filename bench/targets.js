import { ADAPTER_TARGETS } from './adapters/index.js';
import { GROUP_TARGETS } from './group/index.js';
import { MIB } from './plan.js';
import { summarize } from './statistics.js';

const latency = (name) => ['latency', name, 8, 'mean'];
const rate = (name, size) => ['throughput', name, size, 'rate'];
const remote = (name, size) => ['remote memory', name, size, 'rate'];
const value = (name) => ['behaviour', name, undefined, 'value'];

/** What is compared, the figure, what it is divided by, and the bound. */
const TARGETS = [
  ...ADAPTER_TARGETS,
  [
    'messages: latency over a polling socket',
    latency('messages'),
    latency('Unix socket, polling'),
    { max: 0.25 },
  ],
  [
    "messages: p99 over that socket's mean",
    ['latency', 'messages', 8, 'p99'],
    latency('Unix socket, polling'),
    { max: 1 },
  ],
  ['messages: latency over C', latency('messages'), latency('ucx_perftest'), { max: 10 }],
  [
    'receiveMany over a corked socket',
    rate('messages, receiveMany', 8),
    rate('Unix socket, corked', 8),
    { min: 1 },
  ],
  ['1 MiB messages: share of C', rate('messages', MIB), rate('ucx_perftest', MIB), { min: 0.8 }],
  [
    '1 MiB messages over TCP: share of node:net',
    rate('messages, TCP', MIB),
    rate('node:net, TCP', MIB),
    { min: 0.8 },
  ],
  [
    '1 MiB stream over a socket that allocates',
    rate('stream', MIB),
    rate('Unix socket, allocating', MIB),
    { min: 1.5 },
  ],
  [
    '1 MiB into a buffer over a socket that reuses one',
    rate('messages', MIB),
    rate('Unix socket', MIB),
    { min: 1.5 },
  ],
  ...[8, MIB].map((size) => [
    `registered get of ${size} bytes: share of raw`,
    remote('get, registered', size),
    remote('raw get, registered', size),
    { min: 0.7 },
  ]),
  ...['server works 200 µs', 'beside two busy loops'].map((load) => [
    `${load}: latency over a socket`,
    latency(`messages, ${load}`),
    latency(`Unix socket, ${load}`),
    { max: 1.2 },
  ]),
  [
    'four children in turn: latency over a socket',
    value('one way to four children in turn'),
    value('one way to four children, Unix socket'),
    { max: 1.2 },
  ],
  [
    'beside 1,000 idle: latency over alone',
    latency('messages, beside 1,000 idle'),
    latency('messages'),
    { max: 1.5 },
  ],
  ['tags: times faster than a Unix socket', latency('Unix socket'), latency('tags'), { min: 12 }],
  ['tags: times faster than zeromq.js', latency('zeromq.js'), latency('tags'), { min: 40 }],
  ['tags: latency over the raw loop', latency('tags'), latency('raw spin loop'), { max: 2 }],
  ['messages: times faster than a Unix socket', latency('Unix socket'), latency('messages'), { min: 7 }],
  [
    'active messages: times faster than a Unix socket',
    latency('Unix socket'),
    latency('active messages'),
    { min: 7 },
  ],
  ['tags over TCP: latency over C', latency('tags, TCP'), latency('ucx_perftest, TCP'), { max: 1.3 }],
  ['8 B rate over zeromq.js', rate('tags', 8), rate('zeromq.js', 8), { min: 10 }],
  ['1 MiB tags: share of C', rate('tags, 4 in flight', MIB), rate('ucx_perftest', MIB), { min: 0.9 }],
  ['1 MiB tags over a Unix socket', rate('tags, 4 in flight', MIB), rate('Unix socket', MIB), { min: 3 }],
  ['1 MiB put: share of C', remote('put', MIB), remote('ucx_perftest put', MIB), { min: 0.9 }],
  ['1 MiB get: share of C', remote('get', MIB), remote('ucx_perftest get', MIB), { min: 0.9 }],
  ['1 MiB stream over a Unix socket', rate('stream', MIB), rate('Unix socket', MIB), { min: 1.5 }],
  ['fetch-add: time over the raw loop', remote('raw fetch-add', 8), remote('fetchAdd', 8), { max: 2 }],
  [
    'one core: latency over a Unix socket',
    latency('tags, one core'),
    latency('Unix socket, one core'),
    { max: 2 },
  ],
  ['timer in a flood: p99 late, ms', value('1 ms timer in a flood, p99 late'), undefined, { max: 2 }],
  ['100 requests a second: CPU %', value('CPU at 100 requests a second'), undefined, { max: 5 }],
  ['idle: CPU %', value('CPU when idle'), undefined, { max: 1 }],
  [
    '10,000 pending receives over 1,000',
    value('a receive among 10,000 pending'),
    value('a receive among 1,000 pending'),
    { max: 1.5 },
  ],
  [
    '200 endpoints over 20',
    latency('messages, 200 endpoints'),
    latency('messages, 20 endpoints'),
    { max: 1.5 },
  ],
  ['import and first worker, ms', value('import and first worker'), undefined, { max: 100 }],
  ...GROUP_TARGETS,
];

/** The targets that the rows have figures for. Each is the median of its ratios within a round, as the host drifts. */
export function checkTargets(rows) {
  const rounds = ([group, name, size, field]) =>
    rows.find((row) => row.group === group && row.name === name && row.size === size)?.[field].rounds;
  return TARGETS.flatMap(([name, figure, divisor, { min, max }]) => {
    const [above, below] = [rounds(figure), divisor && rounds(divisor)];
    if (above === undefined || (divisor && below === undefined)) return [];
    const {
      median: result,
      min: least,
      max: most,
    } = summarize(above.map((each, round) => each / (below?.[round] ?? 1)));
    return { name, result, least, most, min, max, met: min ? result >= min : result <= max };
  });
}
