import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compile, project, root, snapshot, write } from '../codegen/support.js';

const PRELUDE = `
import * as raw from 'ucx-ts/raw';
export declare const worker: raw.ucp_worker_h, ep: raw.ucp_ep_h, memh: raw.uct_mem_h, bytes: Buffer;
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
];

test('right code compiles, and each wrong line does not', () => {
  const folder = project();
  const lines = [
    ...RIGHT.map((line) => `{ ${line}; }`),
    ...WRONG.map((line) => `// @ts-expect-error\n${line};`),
  ];
  write(join(folder, 'use.ts'), PRELUDE + lines.join('\n'));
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
