import { ADAPTER_PLAN } from './adapters/index.js';
import { runInTurn, runPair, runPerftest, runStartUp } from './runners.js';

export const KIB = 1024;
export const MIB = 1024 * KIB;
const SIZES = [8, KIB, 64 * KIB, MIB, 16 * MIB];
const LARGE = SIZES.slice(2);
const TCP = { config: { TLS: 'tcp' } };

const facade = (options) => ({ runner: runPair, peer: 'facade', options });
const raw = (options) => ({ runner: runPair, peer: 'raw', options });
const net = (options) => ({ runner: runPair, peer: 'net', options });
const zeromq = { runner: runPair, peer: 'zeromq' };
const c = (options) => ({ runner: runPerftest, options });
const oneCore = (peer) => ({ ...peer, oneCore: true });
const memory = { remoteMemory: true };
const registered = { ...memory, registered: true };

const row = (group, name, peer, work, sizes = SIZES) => ({
  group,
  name,
  ...peer,
  items: sizes.map((size) => ({ work, size })),
});
const scenario = (name, unit, which, options) => ({
  group: 'behaviour',
  name,
  unit,
  ...facade(options),
  items: [{ scenario: which }],
});

const behaviour = (name, unit, peer, item) => ({ group: 'behaviour', name, unit, ...peer, items: [item] });
const cpu = (name, peer, work, gap, count) => behaviour(name, '%', peer, { work, gap, count, cpu: true });
const sparse = (name, peer, work) => behaviour(name, 'µs', peer, { work, gap: 10, count: 150 });
const loaded = (peer) => ({ ...peer, busyLoops: 2 });

/** Every row gets two fresh processes in each round. */
export const PLAN = [
  row('latency', 'ucx_perftest', c(), 'tag_lat'),
  row('latency', 'raw spin loop', raw(), 'pingTag'),
  row('latency', 'tags', facade(), 'pingTag'),
  row('latency', 'tags by address', facade({ byAddress: true }), 'pingTag', [8]),
  row('latency', 'messages', facade(), 'pingMessage'),
  row('latency', 'messages, for await', facade(), 'pingIterate', [8]),
  row('latency', 'active messages', facade(), 'pingActive'),
  row('latency', 'Unix socket, polling', net({ polls: true }), 'ping', [8]),
  row('latency', 'Unix socket', net(), 'ping'),
  row('latency', 'zeromq.js', zeromq, 'ping'),
  row('latency', 'ucx_perftest, TCP', c(TCP), 'tag_lat', [8]),
  row('latency', 'tags, TCP', facade(TCP), 'pingTag', [8]),
  row('latency', 'node:net, TCP', net({ tcp: true }), 'ping', [8]),
  row('latency', 'tags, one core', oneCore(facade()), 'pingTag', [8]),
  row('latency', 'Unix socket, one core', oneCore(net()), 'ping', [8]),
  row('latency', 'messages, 20 endpoints', facade({ endpoints: 20 }), 'pingMessage', [8]),
  row('latency', 'messages, 200 endpoints', facade({ endpoints: 200 }), 'pingMessage', [8]),
  row('latency', 'messages, beside 1,000 idle', facade({ idle: 1000 }), 'pingMessage', [8]),
  row('latency', 'messages, server works 200 µs', facade({ workUs: 200 }), 'pingMessage', [8]),
  row('latency', 'Unix socket, server works 200 µs', net({ workUs: 200 }), 'ping', [8]),
  row('latency', 'messages, beside two busy loops', loaded(facade()), 'pingMessage', [8]),
  row('latency', 'Unix socket, beside two busy loops', loaded(net()), 'ping', [8]),
  row('latency', 'connect and close, halved', facade(), 'pingConnect', [8]),

  row('throughput', 'ucx_perftest', c(), 'tag_bw'),
  row('throughput', 'raw spin loop', raw(), 'floodTag'),
  row('throughput', 'tags', facade(), 'floodTag'),
  row('throughput', 'tags, 64 to an await', facade(), 'floodTagBatch', [8]),
  row('throughput', 'tags, 4 in flight', facade(), 'floodTagLanes', LARGE),
  row('throughput', 'messages', facade(), 'floodMessage'),
  row('throughput', 'messages, receiveMany', facade(), 'floodMany', [8]),
  row('throughput', 'Unix socket, corked', net(), 'floodCorked', [8]),
  row('throughput', 'Unix socket, allocating', net({ allocates: true }), 'flood', [64 * KIB, MIB]),
  row('throughput', 'stream', facade(), 'floodStream'),
  row('throughput', 'Unix socket', net(), 'flood'),
  row('throughput', 'zeromq.js', zeromq, 'flood'),
  row('throughput', 'ucx_perftest, TCP', c(TCP), 'tag_bw', [MIB]),
  row('throughput', 'tags, TCP', facade(TCP), 'floodTagLanes', [MIB]),
  row('throughput', 'messages, TCP', facade(TCP), 'floodMessage', [8, MIB]),
  row('throughput', 'node:net, TCP', net({ tcp: true }), 'flood', [MIB]),

  row('remote memory', 'ucx_perftest put', c(), 'ucp_put_bw', [MIB]),
  row('remote memory', 'put', facade(memory), 'put', [8, MIB]),
  row('remote memory', 'put, registered', facade(registered), 'put', [8, MIB]),
  row('remote memory', 'fetchAdd, registered', facade(registered), 'fetchAdd', [8]),
  row('remote memory', 'ucx_perftest get', c(), 'ucp_get', [MIB]),
  row('remote memory', 'get', facade(memory), 'get', [8, MIB]),
  row('remote memory', 'get, registered', facade(registered), 'get', [8, MIB]),
  row('remote memory', 'raw get, registered', raw(registered), 'get', [8, MIB]),
  row('remote memory', 'hand-over by send', facade(), 'handOver', [MIB, 64 * MIB]),
  row('remote memory', 'hand-over by reference', facade(memory), 'handOverShared', [MIB, 64 * MIB]),
  row('remote memory', 'fetchAdd', facade(memory), 'fetchAdd', [8]),
  row('remote memory', 'raw fetch-add', raw(memory), 'fetchAdd', [8]),

  ...ADAPTER_PLAN,

  scenario('64 MiB from a blocked sender', 'ms', 'sendThenCompute'),
  scenario('64 MiB put to an idle owner', 'ms', 'putToIdle', registered),
  scenario('64 MiB put to a blocked owner', 'ms', 'putToBlocked', registered),
  scenario('64 MiB put to a computing owner', 'ms', 'putToComputing', registered),
  scenario('64 MiB put to an idle owner, TCP', 'ms', 'putToIdle', { ...registered, ...TCP }),
  scenario('64 MiB put to a blocked owner, TCP', 'ms', 'putToBlocked', { ...registered, ...TCP }),
  scenario('1 ms timer in a flood, p99 late', 'ms', 'timerLateness'),
  cpu('CPU at 100 requests a second', facade(), 'pingMessage', 10, 200),
  cpu('the same, Unix socket', net(), 'ping', 10, 200),
  sparse('round trip at 100 requests a second', facade(), 'pingMessage'),
  sparse('round trip at 100 a second, Unix socket', net(), 'ping'),
  behaviour('one way in the first 100 ms', 'µs', facade(), { work: 'pingMessage', coldMs: 100 }),
  behaviour('one way in the first 100 ms, Unix socket', 'µs', net(), { work: 'ping', coldMs: 100 }),
  behaviour('the first 100 ms over TCP', 'µs', facade(TCP), { work: 'pingMessage', coldMs: 100 }),
  behaviour('the first 100 ms, node:net over TCP', 'µs', net({ tcp: true }), { work: 'ping', coldMs: 100 }),
  behaviour('one way to four children in turn', 'µs', { runner: runInTurn, options: { way: 'ucx' } }, {}),
  behaviour(
    'one way to four children, Unix socket',
    'µs',
    { runner: runInTurn, options: { way: 'socket' } },
    {},
  ),
  cpu('CPU when idle', facade(), 'pingTag', 2000, 1),
  scenario('a receive among 1,000 pending', 'µs', 'pending1000'),
  scenario('a receive among 10,000 pending', 'µs', 'pending10000'),
  scenario('a masked receive past 10 tags', 'µs', 'masked10'),
  scenario('a masked receive past 10,000 tags', 'µs', 'masked10000'),
  { group: 'behaviour', name: 'import and first listener', unit: 'ms', runner: runStartUp, items: [{}] },
];
