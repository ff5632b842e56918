// The private layouts that the work-arounds use, against each installed build of UCX.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prefixOf, readJson, root, runModule } from '../codegen/support.js';

const installed = readJson(join(root, 'generated/api.json')).releases.filter(prefixOf);

const SURVEY = `
  import * as tables from './dist/generated/private.js';
  import { forLoadedBuild, layoutOfClass } from './dist/src/workarounds/private-layouts.js';
  import { readAddress, readInt32 } from './dist/src/ffi/pointer.js';
  import * as ucx from './dist/src/raw/index.js';
  import { layoutOfNewWorker } from './dist/src/workarounds/keep-alive.js';

  const [context, worker] = [[null], [null]];
  ucx.ucp_init(ucx.ucp_params_t.create({ features: ucx.UCP_FEATURE_TAG }), null, context);
  ucx.ucp_worker_create(context[0], ucx.ucp_worker_params_t.create(), worker);
  const { major, minor } = ucx.loaded();
  if (process.env.FORGET) for (const table of Object.values(tables)) delete table[major + '.' + minor];
  const layout = layoutOfNewWorker(worker[0]);
  const mm = layoutOfClass(tables.uct_mm_iface_t, 'uct_mm_iface_t');
  const found = { tcp: layoutOfClass(tables.uct_tcp_ep_t, 'uct_tcp_ep_t') !== undefined };
  if (layout && mm) {
    const start = Number(worker[0]);
    const first = readAddress(readAddress(start + layout.offsets.ifaces));
    const iface = readAddress(first + forLoadedBuild(tables.ucp_worker_iface_t).offsets.iface);
    const [control, { size, offsets }] = [readAddress(iface + mm.offsets.recv_fifo_ctl), forLoadedBuild(tables.uct_mm_fifo_ctl_t)];
    found.interfaces = readInt32(start + layout.offsets.num_ifaces);
    found.queue = ['config.fifo_size', 'config.fifo_elem_size'].map((field) => readInt32(iface + mm.offsets[field]));
    found.isOurs = readInt32(control + offsets.pid) === process.pid;
    found.slotsFollow = readAddress(iface + mm.offsets.recv_fifo_elems) === control + size;
  }
  ucx.ucp_worker_destroy(worker[0]);
  ucx.ucp_cleanup(context[0]);
  console.log(JSON.stringify(found));`;

function survey(release, more) {
  const settings = {
    UCX_TLS: 'sysv',
    UCX_NET_DEVICES: 'lo',
    UCX_MM_FIFO_SIZE: '32',
    UCX_MM_FIFO_ELEM_SIZE: '192',
  };
  const env = { NODE_UCX_PREFIX: prefixOf(release), ...settings, ...more };
  const { stdout, stderr } = runModule(SURVEY, { env });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

test.each(installed)('lead from a live worker of UCX %s to its queue', (release) => {
  expect(survey(release)).toEqual({
    tcp: true,
    interfaces: 1,
    queue: [32, 192],
    isOurs: true,
    slotsFollow: true,
  });
});

test('are not guessed for a release that the generator has not read', () => {
  expect(survey(installed.at(-1), { FORGET: '1' })).toEqual({ tcp: false });
});

// A worker whose one interface has a queue's fields, as the memory after a small interface does if a queue's was freed there.
const LOOKALIKE = `
  import * as tables from './dist/generated/private.js';
  import { createWorker } from './dist/src/api/index.js';
  import { readAddress, readInt32 } from './dist/src/ffi/pointer.js';
  import * as ucx from './dist/src/raw/index.js';
  import { workerLayout } from './dist/src/workarounds/keep-alive.js';
  import { forLoadedBuild, isQueueLane, layoutOfClass } from './dist/src/workarounds/private-layouts.js';
  import { ownQueues } from './dist/src/workarounds/queue-holes.js';

  const worker = createWorker({ config: { TLS: 'self,sysv' } });
  const [start, { size, offsets }] = [Number(worker.handle), workerLayout()];
  const ifaceAt = forLoadedBuild(tables.ucp_worker_iface_t).offsets.iface;
  const [self, sysv] = Array.from({ length: readInt32(start + offsets.num_ifaces) }, (_, index) =>
    BigInt(readAddress(readAddress(readAddress(start + offsets.ifaces) + index * 8) + ifaceAt)));
  const kept = [];
  const pointingTo = (target, at = 0, length = at + 8) => {
    kept.unshift(Buffer.allocUnsafeSlow(length).fill(0));
    kept[0].writeBigUInt64LE(target, at);
    return ucx.addressOf(kept[0]);
  };
  const found = [sysv, self].map((methodsOf) => {
    const iface = Buffer.from(new Uint8Array(ucx.viewOf(sysv, layoutOfClass(tables.uct_mm_iface_t, 'uct_mm_iface_t').size)));
    iface.set(new Uint8Array(ucx.viewOf(methodsOf, ucx.uct_iface_ops_t.size)));
    const owner = pointingTo(pointingTo(pointingTo(ucx.addressOf(iface), ifaceAt)), offsets.ifaces, size);
    kept[0].writeUInt32LE(1, offsets.num_ifaces);
    return { queues: ownQueues(owner).length, isLane: isQueueLane(pointingTo(ucx.addressOf(iface))) };
  });
  await worker.close();
  console.log(JSON.stringify(found));`;

test.each(installed)('take no other transport of UCX %s for one with a queue', (release) => {
  const env = { NODE_UCX_PREFIX: prefixOf(release), UCX_NET_DEVICES: 'lo' };
  const { stdout, stderr } = runModule(LOOKALIKE, { env });
  expect(stdout.trim(), stderr).toBe(
    JSON.stringify([
      { queues: 1, isLane: true },
      { queues: 0, isLane: false },
    ]),
  );
});
