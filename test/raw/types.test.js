import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compile, project, root, snapshot, write } from '../codegen/support.js';
import { typeProgram } from '../targets/bind.js';

const PRELUDE = `
import * as checked from 'ucx-ts/checked';
import * as raw from 'ucx-ts/raw';
export declare const worker: raw.ucp_worker_h, ep: raw.ucp_ep_h, memh: raw.uct_mem_h, bytes: Buffer;
export declare const context: raw.ucp_context_h, plain: number;
export declare const param: raw.ucp_request_param_t, send: raw.ucp_send_nbx_callback_t;
`;

const RIGHT = [
  'const request: number = raw.ucp_tag_send_nbx(ep, bytes, 1, 2n, param); raw.ucp_request_free(request)',
  'raw.ucp_tag_send_nbx(ep, raw.addressOf(bytes), 1n, 2, raw.addressOf(param))',
  'raw.ucp_ep_create(worker, raw.ucp_ep_params_t.create({ address: bytes, sockaddr: { addr: bytes } }), [null])',
  'raw.ucp_request_param_t.create({ cb: { send }, datatype: raw.ucp_dt_make_contig(8) })',
  "const name: string = raw.ucp_worker_attr_t.read(raw.ucp_worker_attr_t.create(['name'])).name; void name",
  'void (raw.uct_iface_attr_t.read(bytes).cap.flags & raw.UCT_IFACE_FLAG_AM_SHORT)',
  'raw.ucp_err_handler_cb_t.register((_arg, failed, status) => void (failed === ep && status < 0))',
  'void (raw.loaded().constants.UCS_MEMORY_TYPE_UNKNOWN + 1)',
  'raw.ucp_params_t.create({ features: raw.UCP_FEATURE_TAG | raw.UCP_FEATURE_AM }); raw.ucp_params_t.create({ features: 5 })',
  'let features = raw.UCP_FEATURE_TAG; features |= raw.UCP_FEATURE_AM; raw.ucp_params_t.create({ features })',
  'raw.ucp_worker_params_t.create({ thread_mode: plain }); raw.ucs_status_string(-1)',
  'raw.ucp_request_param_t.create({ op_attr_mask: raw.UCP_OP_ATTR_FLAG_NO_IMM_CMPL, flags: raw.UCP_AM_SEND_FLAG_REPLY })',
  'const request = raw.ucp_ep_flush_nbx(ep, param); if (request !== raw.UCS_OK) raw.ucs_status_string(request)',
  'const made: (raw.ucp_worker_h | null)[] = [null]; raw.ucp_worker_create(context, bytes, made)',
  'raw.ucp_worker_create(context, null, new BigUint64Array(1)); raw.ucp_worker_create(context, null, raw.addressOf(bytes))',
  "void raw.ucp_worker_attr_t.read(raw.ucp_worker_attr_t.create(['address'])).address_length",
  'raw.hasFlag(raw.ucp_am_recv_param_t.read(bytes).recv_attr, raw.UCP_AM_RECV_ATTR_FLAG_RNDV)',
  'raw.hasFlag(raw.ucp_context_attr_t.read(bytes).memory_types, raw.UCS_BIT(raw.UCS_MEMORY_TYPE_HOST))',
  'const made: raw.ucp_context_h = checked.ucp_init(raw.ucp_params_t.create(), null); void made',
];

const WRONG = [
  'raw.ucp_worker_progress(ep)',
  'raw.ucp_worker_progress(1n)',
  'raw.ucp_worker_progress(null)',
  'raw.ucp_worker_progress(memh)',
  'raw.ucp_tag_send_nbx(worker, bytes, 1, 2n, param)',
  'raw.ucp_tag_send_nbx(ep, 4096, 1, 2n, param)',
  'raw.ucp_tag_send_nbx(ep, bytes, 1, 2n, raw.ucp_ep_params_t.create())',
  'raw.ucp_tag_send_nbx(ep, bytes, 1, 2n, worker)',
  'raw.ucp_ep_create(worker, null, [worker])',
  'raw.ucp_ep_params_t.create({ adress: bytes })',
  'raw.ucp_ep_params_t.create({ sockaddr: { length: 1 } })',
  'raw.ucp_request_param_t.create({ cb: { recv: send } })',
  "raw.ucp_worker_attr_t.create(['nmae'])",
  'raw.ucp_worker_attr_t.read(param)',
  'void raw.ucp_worker_attr_t.read(bytes).nmae',
  'void raw.ucp_worker_attr_t.offsets.nmae',
  'raw.ucp_am_recv_callback_t.register(() => {})',
  'void raw.UCS_MEMORY_TYPE_UNKNOWN',
  'raw.ucp_params_t.create({ features: raw.UCP_MEM_MAP_ALLOCATE })',
  'raw.ucp_ep_params_t.create({ flags: raw.UCP_EP_PARAM_FIELD_FLAGS })',
  'raw.ucp_worker_params_t.create({ thread_mode: raw.UCS_MEMORY_TYPE_CUDA })',
  'raw.ucs_status_string(12345)',
  'raw.ucp_worker_create(context, bytes, null)',
  'raw.ucp_worker_create(context, bytes, [])',
  'raw.ucp_request_free(raw.ucp_worker_fence(worker))',
  "void raw.ucp_context_attr_t.read(raw.ucp_context_attr_t.create(['request_size'])).name",
  'raw.ucp_request_param_t.create({ cb: { send, recv: null } })',
  'raw.hasFlag(raw.ucp_context_attr_t.read(bytes).memory_types, raw.UCP_FEATURE_TAG)',
  'checked.ucp_init(bytes, null, [null])',
];

test('right code compiles, and each wrong line does not', () => {
  const folder = project();
  write(join(folder, 'use.ts'), typeProgram(PRELUDE, RIGHT, WRONG));
  expect(compile(folder, ['use.ts'])).toBe('');
});

test('the public types have no any', () => {
  const declarations = ['generated', 'src/raw'].flatMap((folder) =>
    Object.entries(snapshot(join(root, 'dist', folder))),
  );
  for (const name of ['call', 'layout', 'library', 'pointer', 'record']) {
    declarations.push([`${name}.d.ts`, readFileSync(join(root, `dist/src/ffi/${name}.d.ts`), 'utf8')]);
  }
  const code = (text) => text.replaceAll(/\/\*[^]*?\*\//g, '');
  expect(declarations.filter(([path, text]) => path.endsWith('.d.ts') && /\bany\b/.test(code(text)))).toEqual(
    [],
  );
});
