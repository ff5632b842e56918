// Opens one UCT interface that is connected to itself. `raw` is any set of UCX bindings.

function made(raw, call) {
  const out = [null];
  const status = call(out);
  if (status !== raw.UCS_OK) throw new Error(raw.ucs_status_string(status));
  return out[0];
}

function findComponent(raw, name) {
  const count = [0];
  const list = made(raw, (out) => raw.uct_query_components(out, count));
  const components = [...new BigUint64Array(raw.viewOf(list, 8 * count[0]))];
  raw.uct_release_component_list(list);
  return components.find((component) => {
    const attributes = raw.uct_component_attr_t.create(['name']);
    raw.uct_component_query(component, attributes);
    return raw.uct_component_attr_t.read(attributes).name === name;
  });
}

export function openTransport(raw, name, settings = {}) {
  const component = findComponent(raw, name);
  const mdConfig = made(raw, (out) => raw.uct_md_config_read(component, null, null, out));
  const md = made(raw, (out) => raw.uct_md_open(component, name, mdConfig, out));
  const async = made(raw, (out) => raw.ucs_async_context_create(raw.UCS_ASYNC_MODE_THREAD_SPINLOCK, out));
  const worker = made(raw, (out) => raw.uct_worker_create(async, raw.UCS_THREAD_MODE_SINGLE, out));
  const config = made(raw, (out) => raw.uct_md_iface_config_read(md, name, null, null, out));
  for (const [key, value] of Object.entries(settings))
    made(raw, () => raw.uct_config_modify(config, key, value));
  const params = raw.uct_iface_params_t.create({
    open_mode: raw.UCT_IFACE_OPEN_MODE_DEVICE,
    mode: { device: { tl_name: name, dev_name: 'memory' } },
    rx_headroom: 0,
  });
  const iface = made(raw, (out) => raw.uct_iface_open(md, worker, params, config, out));
  for (const each of [mdConfig, config]) raw.uct_config_release(each);
  raw.uct_iface_progress_enable(iface, raw.UCT_PROGRESS_SEND | raw.UCT_PROGRESS_RECV);

  const [dev_addr, iface_addr] = [Buffer.alloc(256), Buffer.alloc(256)];
  raw.uct_iface_get_device_address(iface, dev_addr);
  raw.uct_iface_get_address(iface, iface_addr);
  const ep = made(raw, (out) =>
    raw.uct_ep_create(raw.uct_ep_params_t.create({ iface, dev_addr, iface_addr }), out),
  );
  const close = () => {
    raw.uct_ep_destroy(ep);
    raw.uct_iface_close(iface);
    raw.uct_worker_destroy(worker);
    raw.ucs_async_context_destroy(async);
    raw.uct_md_close(md);
  };
  return { worker, iface, ep, close };
}
