// Lists the RDMA devices, and registers memory with each. docs/regenerating.md says how to make the bindings.
import * as verbs from './bindings/index.js';

const count = [0];
const list = verbs.ibv_get_device_list(count);
console.log(`devices: ${count[0]}`);
for (const device of list ? new BigUint64Array(verbs.viewOf(list, count[0]! * 8)) : []) {
  const context = verbs.ibv_open_device(device);
  const port = verbs.ibv_port_attr.create();
  if (!context || verbs.ibv_query_port(context, 1, port) !== 0) throw new Error('Cannot query the device');
  const { state, link_layer } = verbs.ibv_port_attr.read(port);
  const link = link_layer === verbs.IBV_LINK_LAYER_ETHERNET ? 'Ethernet' : 'InfiniBand';

  const domain = verbs.ibv_alloc_pd(context);
  const memory = Buffer.alloc(4096);
  const region = verbs.ibv_reg_mr(domain, memory, memory.length, verbs.IBV_ACCESS_LOCAL_WRITE);
  if (!region) throw new Error('Cannot register memory');
  const { length } = verbs.ibv_mr.read(region);
  console.log(
    `${verbs.ibv_get_device_name(device)}: ${verbs.ibv_port_state_str(state)}, ${link}, registered ${length} bytes`,
  );
  verbs.ibv_dereg_mr(region);
  verbs.ibv_dealloc_pd(domain);
  verbs.ibv_close_device(context);
}
if (list) verbs.ibv_free_device_list(list);
