import * as ucx from 'ucx-ts/checked';
import * as raw from 'ucx-ts/raw';
import { expect, test } from 'vitest';

test('has the names of ucx-ts/raw', () => {
  expect(Object.keys(ucx).sort()).toEqual(Object.keys(raw).sort());
});

test('returns outputs, passes requests on, and throws a failed status by name', () => {
  const config = ucx.ucp_config_read(null, null);
  ucx.ucp_config_modify(config, 'TLS', 'self');
  expect(() => ucx.ucp_config_modify(config, 'MAX_RNDV_RAILS', 'many')).toThrow(
    expect.objectContaining({ code: 'UCS_ERR_INVALID_PARAM', status: ucx.UCS_ERR_INVALID_PARAM }),
  );
  const context = ucx.ucp_init(ucx.ucp_params_t.create({ features: ucx.UCP_FEATURE_TAG }), config);
  ucx.ucp_config_release(config);
  const worker = ucx.ucp_worker_create(context, ucx.ucp_worker_params_t.create());
  const [address, length] = ucx.ucp_worker_get_address(worker);
  expect([typeof address, length > 0]).toEqual(['bigint', true]);
  ucx.ucp_worker_release_address(worker, address);

  const request = ucx.ucp_tag_recv_nbx(worker, Buffer.alloc(1), 1, 5, -1, ucx.ucp_request_param_t.create());
  expect(ucx.ucp_request_check_status(request)).toBe(ucx.UCS_INPROGRESS);
  ucx.ucp_request_cancel(worker, request);
  expect(() => ucx.ucp_request_check_status(request)).toThrow(
    'ucp_request_check_status failed: UCS_ERR_CANCELED',
  );
  ucx.ucp_request_free(request);
  // A macro only tells a status.
  expect(ucx.UCS_PTR_RAW_STATUS(ucx.UCS_ERR_BUSY)).toBe(ucx.UCS_ERR_BUSY);
  expect(ucx.ucp_get_version().slice(0, 2)).toEqual([raw.loaded().major, raw.loaded().minor]);
  ucx.ucp_worker_destroy(worker);
  ucx.ucp_cleanup(context);
});

test('throws a status that comes in place of a length', () => {
  const ep_am_bcopy = raw.uct_ep_am_bcopy_func_t.register(() => raw.UCS_ERR_NO_RESOURCE);
  const ep = raw.uct_ep_t.create({ iface: raw.uct_iface_t.create({ ops: { ep_am_bcopy } }) });
  expect(() => ucx.uct_ep_am_bcopy(ep, 0, null, null, 0)).toThrow(
    expect.objectContaining({ code: 'UCS_ERR_NO_RESOURCE' }),
  );
});
