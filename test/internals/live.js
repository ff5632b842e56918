// Looks inside live transports through the bindings named on the command line, and prints what it saw.
import { openTransport } from '../raw/transport.js';

const ucx = await import(process.argv[2]);

const posix = openTransport(ucx, 'posix');
const received = [];
const handler = ucx.uct_am_callback_t.register((_arg, data, length) => {
  received.push(Buffer.from(ucx.viewOf(data, length)).toString('latin1', 8));
  return ucx.UCS_OK;
});
ucx.uct_iface_set_am_handler(posix.iface, 1, handler, null, 0);
const head = () => Number(ucx.uct_mm_fifo_ctl_t.read(ucx.uct_mm_ep_t.read(posix.ep).fifo_ctl).head);
const heads = [head()];
for (const text of ['one', 'two', 'three']) {
  ucx.uct_mm_ep_am_short(posix.ep, 1, 0, Buffer.from(text), text.length);
  heads.push(head());
}
for (let polls = 0; polls < 1000 && received.length < 3; polls++) ucx.uct_worker_progress(posix.worker);
const baseIsIface = ucx.uct_mm_ep_t.read(posix.ep).super.super.iface === posix.iface;
posix.close();

const segmentSizes = ['64k', '192k'].map((size) => {
  const cma = openTransport(ucx, 'cma', { SCOPY_SEG_SIZE: size });
  const { config } = ucx.uct_scopy_iface_t.read(cma.iface);
  cma.close();
  return Number(config.seg_size);
});

const classSizes = {};
for (const name of Object.keys(ucx).filter((each) => ucx[each]?.offsets)) {
  try {
    const object = ucx.symbolAddress(`${name}_class`);
    classSizes[name] = Number(new BigUint64Array(ucx.viewOf(object, 16))[1]);
  } catch (error) {
    if (error.code !== 'ERR_UCX_MISSING') throw error;
  }
}
console.log(JSON.stringify({ heads, received, baseIsIface, segmentSizes, classSizes }));
