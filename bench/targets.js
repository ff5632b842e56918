import { ADAPTER_TARGETS } from './adapters/index.js';
import { GROUP_TARGETS } from './group/index.js';
import { MIB } from './plan.js';
import { summarize } from './statistics.js';

const latency = (name) => ['latency', name, 8, 'mean'];
const rate = (name, size) => ['throughput', name, size, 'rate'];
const remote = (name, size) => ['remote memory', name, size, 'rate'];
const value = (name) => ['behaviour', name, undefined, 'value'];

/** Ours over a peer's, as rates: above 1 is ahead. For times, that is theirs over ours. */
const quicker = (name, ours, theirs, min) => [name, theirs, ours, { min }];
const faster = (name, ours, theirs, min) => [name, ours, theirs, { min }];
const besideSocket = (load, min) =>
  quicker(`${load}: over a Unix socket`, latency(`messages, ${load}`), latency(`Unix socket, ${load}`), min);

/** What is compared, the figure, what it is divided by, and the bound. */
const TARGETS = [
  quicker('8 B messages: over C', latency('messages'), latency('ucx_perftest'), 0.2),
  quicker('8 B by for await: over C', latency('messages, for await'), latency('ucx_perftest'), 0.2),
  quicker('8 B messages: over a polling socket', latency('messages'), latency('Unix socket, polling'), 4),
  quicker(
    "8 B messages, p99: over that socket's mean",
    ['latency', 'messages', 8, 'p99'],
    latency('Unix socket, polling'),
    1,
  ),
  quicker(
    'the first 100 ms: over a Unix socket',
    value('one way in the first 100 ms'),
    value('one way in the first 100 ms, Unix socket'),
    1,
  ),
  quicker(
    'the same over TCP: over node:net',
    value('the first 100 ms over TCP'),
    value('the first 100 ms, node:net over TCP'),
    0.8,
  ),
  besideSocket('beside two busy loops', 1.5),
  besideSocket('server works 200 µs', 1 / 1.2),
  quicker(
    'four children in turn: over a Unix socket',
    value('one way to four children in turn'),
    value('one way to four children, Unix socket'),
    0.8,
  ),
  quicker(
    '100 requests a second: over a Unix socket',
    value('round trip at 100 requests a second'),
    value('round trip at 100 a second, Unix socket'),
    0.7,
  ),
  quicker(
    'the same for each CPU second',
    value('CPU at 100 requests a second'),
    value('the same, Unix socket'),
    0.7,
  ),
  faster(
    'receiveMany: over a corked socket',
    rate('messages, receiveMany', 8),
    rate('Unix socket, corked', 8),
    1,
  ),
  faster('1 MiB into a buffer: over C', rate('messages', MIB), rate('ucx_perftest', MIB), 0.8),
  faster('1 MiB into a buffer: over a Unix socket', rate('messages', MIB), rate('Unix socket', MIB), 1.5),
  faster('1 MiB over TCP: over node:net', rate('messages, TCP', MIB), rate('node:net, TCP', MIB), 0.8),
  faster(
    '1 MiB stream: over a socket that allocates',
    rate('stream', MIB),
    rate('Unix socket, allocating', MIB),
    1.5,
  ),
  ...[1, 64].map((mib) =>
    faster(
      `${mib} MiB by reference: over send`,
      remote('hand-over by reference', mib * MIB),
      remote('hand-over by send', mib * MIB),
      2,
    ),
  ),
  quicker('tags: over the raw loop', latency('tags'), latency('raw spin loop'), 0.5),
  quicker('tags: over zeromq.js', latency('tags'), latency('zeromq.js'), 40),
  quicker('tags over TCP: over C', latency('tags, TCP'), latency('ucx_perftest, TCP'), 1 / 1.3),
  quicker(
    'tags on one core: over a Unix socket',
    latency('tags, one core'),
    latency('Unix socket, one core'),
    0.5,
  ),
  faster('8 B tags in a flood: over zeromq.js', rate('tags', 8), rate('zeromq.js', 8), 10),
  faster('1 MiB tags: over C', rate('tags, 4 in flight', MIB), rate('ucx_perftest', MIB), 0.9),
  quicker('active messages: over a Unix socket', latency('active messages'), latency('Unix socket'), 7),
  ...['put', 'get'].map((name) =>
    faster(`1 MiB ${name}: over C`, remote(name, MIB), remote(`ucx_perftest ${name}`, MIB), 0.9),
  ),
  ...[8, MIB].map((size) =>
    faster(
      `registered get of ${size} bytes: over raw`,
      remote('get, registered', size),
      remote('raw get, registered', size),
      0.7,
    ),
  ),
  faster('fetch-add: over the raw loop', remote('fetchAdd', 8), remote('raw fetch-add', 8), 0.5),
  ...[
    [
      'beside 1,000 idle connections: time over alone',
      latency('messages, beside 1,000 idle'),
      latency('messages'),
    ],
    ['200 endpoints: time over 20', latency('messages, 200 endpoints'), latency('messages, 20 endpoints')],
    [
      '10,000 pending receives: time over 1,000',
      value('a receive among 10,000 pending'),
      value('a receive among 1,000 pending'),
    ],
    [
      'a masked receive past 10,000 tags: time over 10',
      value('a masked receive past 10,000 tags'),
      value('a masked receive past 10 tags'),
    ],
    ...['', ', TCP'].map((way) => [
      `64 MiB put to a blocked owner${way}: time over idle`,
      value(`64 MiB put to a blocked owner${way}`),
      value(`64 MiB put to an idle owner${way}`),
    ]),
  ].map((growth) => [...growth, { max: 1.5 }]),
  ['64 MiB from a blocked sender, ms', value('64 MiB from a blocked sender'), undefined, { max: 38 }],
  ['timer in a flood: p99 late, ms', value('1 ms timer in a flood, p99 late'), undefined, { max: 2 }],
  ['idle: CPU %', value('CPU when idle'), undefined, { max: 1 }],
  ['import and first listener, ms', value('import and first listener'), undefined, { max: 100 }],
  ...ADAPTER_TARGETS,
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
