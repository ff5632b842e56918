// UCX's internal headers are never installed, and their layouts depend on how the library was configured.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { libraryFolders } from '../../../src/ffi/open.ts';
import { GenerateError } from '../../model.ts';
import type { Internals, PrivateRecords } from '../../target.ts';

function versionOfTree(source: string): string {
  const path = join(source, 'configure.ac');
  const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
  const parts = ['major', 'minor', 'patch'].map(
    (part) => new RegExp(`\\[ucx_ver_${part}\\], *(\\d+)`).exec(text)?.[1],
  );
  if (parts.includes(undefined)) {
    throw new GenerateError(
      `${source} is not a UCX source tree. Give --source the folder that holds its configure.ac.`,
    );
  }
  return parts.join('.');
}

/** The installed ucx_info prints the config.h that it was built with. */
function configOf(prefix: string): string {
  const tool = join(prefix, 'bin', 'ucx_info');
  try {
    const env = {
      LD_LIBRARY_PATH: [...libraryFolders(prefix), process.env['LD_LIBRARY_PATH'] ?? []].flat().join(':'),
    };
    const output = execFileSync(tool, ['-b'], { encoding: 'utf8', env });
    return `${output.match(/^#define .*/gm)?.join('\n')}\n`;
  } catch (cause) {
    throw new GenerateError(
      `Cannot get the build's config.h from "${tool} -b" (${String(cause)}). Install it (Debian: apt install ucx-utils).`,
    );
  }
}

export function internals(source: string, prefix: string): Internals {
  return {
    root: join(source, 'src'),
    version: versionOfTree(source),
    // UCX's makefiles add _GNU_SOURCE and HAVE_CONFIG_H.
    config: `#define _GNU_SOURCE 1\n#define HAVE_CONFIG_H 1\n${configOf(prefix)}`,
    includes: ['ucs/type/class.h'],
    sizeWitness(record, declarations) {
      const classRecord = declarations.get('ucs_class_t');
      const size = classRecord?.kind === 'record' && classRecord.fields.find(({ name }) => name === 'size');
      // Most class objects are declared in no header, so the loader looks for one for each typedef.
      return size && record.endsWith('_t') ? { symbol: `${record}_class`, offset: size.offset } : undefined;
    },
  };
}

/** What `configure` finds on any Linux of today, as far as the headers need it to compile. */
const PLAIN_CONFIG = [
  '_GNU_SOURCE 1',
  'HAVE_CONFIG_H 1',
  'HAVE_CPU_SET_T 1',
  'HAVE_DECL_CPU_ISSET 1',
  'HAVE_DECL_CPU_ZERO 1',
  'HAVE_IN6_ADDR_S6_ADDR32 1',
  'NVALGRIND 1',
  'UCS_MAX_LOG_LEVEL UCS_LOG_LEVEL_DEBUG',
];

export const privateRecords: PrivateRecords = {
  headers: [
    'ucp/core/ucp_worker.h',
    'ucp/core/ucp_ep.h',
    'uct/sm/mm/base/mm_iface.h',
    'uct/sm/mm/base/mm_ep.h',
    'uct/tcp/tcp.h',
    'ucs/type/class.h',
  ],
  fields: {
    ucs_class_t: ['size'],
    ucs_list_link_t: ['prev', 'next'],
    ucp_worker_t: [
      'all_eps',
      'num_all_eps',
      'keepalive.iter',
      'keepalive.iter_count',
      'ifaces',
      'num_ifaces',
    ],
    ucp_worker_iface_t: ['iface'],
    ucp_ep_t: ['uct_eps'],
    ucp_am_hdr_t: ['am_id', 'flags', 'header_length'],
    uct_tcp_ep_t: ['events'],
    uct_mm_iface_t: [
      'recv_fifo_ctl',
      'recv_fifo_elems',
      'read_index',
      'config.fifo_size',
      'config.fifo_elem_size',
    ],
    uct_mm_ep_t: ['fifo_ctl'],
    uct_mm_fifo_ctl_t: ['head', 'signal_addrlen', 'signal_sockaddr', 'tail', 'pid'],
    uct_mm_fifo_element_t: ['flags', 'am_id', 'length'],
  },
  constants: [
    'UCS_EVENT_SET_EVREAD',
    'UCS_EVENT_SET_EVWRITE',
    'UCT_MM_FIFO_ELEM_FLAG_OWNER',
    'UCT_MM_FIFO_ELEM_FLAG_INLINE',
    'UCP_AM_ID_AM_SINGLE',
  ],
  early: {
    last: '1.13',
    fields: { ucp_ep_t: ['flags'] },
    constants: [
      'UCP_EP_FLAG_LOCAL_CONNECTED',
      'UCP_EP_FLAG_CONNECT_REQ_QUEUED',
      'UCP_EP_FLAG_CONNECT_REP_SENT',
      'UCP_EP_FLAG_FAILED',
      'UCP_EP_FLAG_USED',
      'UCP_EP_FLAG_ON_MATCH_CTX',
      'UCP_EP_FLAG_REMOTE_ID',
      'UCP_EP_FLAG_CLOSED',
    ],
  },
  buildOptions: [
    { on: ['-DENABLE_MT=1'], off: ['-DENABLE_MT=0'] },
    { on: ['-DENABLE_ASSERT=1'], off: [] },
    { on: ['-DENABLE_DEBUG_DATA=1'], off: ['-DENABLE_DEBUG_DATA=0'] },
    { on: ['-DENABLE_STATS=1'], off: [] },
  ],
  openTree(source) {
    const [root, version] = [join(source, 'src'), versionOfTree(source)];
    const [MAJOR_VERSION, MINOR_VERSION, PATCH_VERSION] = version.split('.');
    const values = { MAJOR_VERSION, MINOR_VERSION, PATCH_VERSION, VERSION: version };
    const files = new Map([['config.h', PLAIN_CONFIG.map((line) => `#define ${line}\n`).join('')]]);
    for (const header of ['ucp/api/ucp_version.h', 'uct/api/version.h']) {
      const template = readFileSync(join(root, `${header}.in`), 'utf8');
      files.set(
        header,
        template.replaceAll(/@(\w+)@/g, (_, name: keyof typeof values) => values[name] ?? ''),
      );
    }
    return { root, version, files };
  },
};
