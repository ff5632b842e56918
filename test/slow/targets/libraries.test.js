// Real work with Debian's libraries, from targets of four fields.
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { installCudaHeaders } from '../../../scripts/setup/toolchains.js';
import {
  falseAssertions,
  gcc,
  lacks,
  node,
  project,
  summaryAssertions,
  write,
} from '../../codegen/support.js';
import { bindTarget } from '../../targets/bind.js';

/** Runs a TypeScript program on fresh bindings, and gives what it prints and what was not translated. */
async function run(name, library, program) {
  const fields = `name: '${name}', headers: ['${name}.h'], owns: /^${name}/, library: '${library}'`;
  const main = `import * as c from './c/index.js';\n${program}`;
  const { folder, api, complaints } = await bindTarget(fields, { programs: { 'main.ts': main } });
  expect(complaints).toBe('');
  expect(falseAssertions(`#include <${name}.h>`, summaryAssertions(api))).toEqual([]);
  write(join(folder, 'data.txt'), 'read by the kernel');
  const { stdout, stderr } = node(['built/main.js'], { cwd: folder });
  expect(stderr).toBe('');
  expect(Object.entries(api.skipped).filter(([, { reason }]) => reason.includes('inline function'))).toEqual(
    [],
  );
  return JSON.parse(stdout);
}

const lacksHeader = (header, debian) => lacks(existsSync(`/usr/include/${header}`), debian);

test.skipIf(lacksHeader('liburing.h', 'liburing-dev'))('liburing reads a file', async () => {
  const program = `import { openSync } from 'node:fs';
    const [ring, into] = [c.io_uring.create(), Buffer.alloc(32)];
    const status = c.io_uring_queue_init(4, ring, 0);
    if (status !== 0) throw new Error('io_uring_queue_init gave ' + status);
    const reads = [];
    // More than the ring holds, so that its counters wrap.
    for (let offset = 0; offset < 12; offset++) {
      const sqe = c.io_uring_get_sqe(ring);
      c.io_uring_prep_read(sqe, openSync('data.txt', 'r'), into, into.length, offset);
      c.io_uring_sqe_set_data64(sqe, 2n ** 64n - 1n - BigInt(offset));
      c.io_uring_submit(ring);
      const cqe: (c.PointerTo<c.io_uring_cqe> | null)[] = [null];
      c.io_uring_wait_cqe(ring, cqe);
      reads.push([into.toString('latin1', 0, c.io_uring_cqe.read(cqe[0]!).res), Number(2n ** 64n - 1n - c.io_uring_cqe_get_data64(cqe[0]!))]);
      c.io_uring_cqe_seen(ring, cqe[0]!);
    }
    console.log(JSON.stringify({ reads, left: c.io_uring_cq_ready(ring) }));
    c.io_uring_queue_exit(ring);`;
  const reads = Array.from({ length: 12 }, (_, offset) => ['read by the kernel'.slice(offset), offset]);
  expect(await run('liburing', 'liburing.so.2', program)).toEqual({ reads, left: 0 });
});

test.skipIf(lacksHeader('zstd.h', 'libzstd-dev'))('libzstd compresses, and names an error', async () => {
  const program = `const text = Buffer.from('again '.repeat(100));
    const [packed, back] = [Buffer.alloc(c.ZSTD_compressBound(text.length)), Buffer.alloc(text.length)];
    const size = c.ZSTD_compress(packed, packed.length, text, text.length, 3);
    c.ZSTD_decompress(back, back.length, packed, size);
    const failed = c.ZSTD_decompress(back, 1, packed, size);
    console.log(JSON.stringify([back.equals(text), c.ZSTD_isError(size), c.ZSTD_isError(failed), c.ZSTD_getErrorName(failed), c.ZSTD_COMPRESSBOUND(600) === packed.length]));`;
  expect(await run('zstd', 'libzstd.so.1', program)).toEqual([
    true,
    0,
    1,
    'Destination buffer is too small',
    true,
  ]);
});

test.skipIf(lacksHeader('sqlite3.h', 'libsqlite3-dev'))('sqlite3 answers a query', async () => {
  const program = `const db: (c.PointerTo<c.sqlite3> | null)[] = [null];
    const query: (c.PointerTo<c.sqlite3_stmt> | null)[] = [null];
    c.sqlite3_open(':memory:', db);
    c.sqlite3_prepare_v2(db[0]!, 'select ?1 || ?2, ?3 + 1', -1, query, null);
    const kept = Buffer.from('kept');
    c.sqlite3_bind_text(query[0]!, 1, 'copied, ', -1, c.SQLITE_TRANSIENT);
    c.sqlite3_bind_text(query[0]!, 2, kept, kept.length, c.SQLITE_STATIC);
    c.sqlite3_bind_int64(query[0]!, 3, 2n ** 62n);
    const isRow = c.sqlite3_step(query[0]!) === c.SQLITE_ROW;
    console.log(JSON.stringify([isRow, c.readString(c.sqlite3_column_text(query[0]!, 0)!), String(c.sqlite3_column_int64(query[0]!, 1))]));
    c.sqlite3_finalize(query[0]!);
    c.sqlite3_close(db[0]!);`;
  expect(await run('sqlite3', 'libsqlite3.so.0', program)).toEqual([
    true,
    'copied, kept',
    String(2n ** 62n + 1n),
  ]);
});

test.skipIf(lacksHeader('hwloc.h', 'libhwloc-dev'))(
  "hwloc walks this machine's topology, and a made-up one",
  async () => {
    const program = `function survey(synthetic?: string) {
      const made: (c.hwloc_topology_t | null)[] = [null];
      c.hwloc_topology_init(made);
      const topology = made[0]!;
      if (synthetic) c.hwloc_topology_set_synthetic(topology, synthetic);
      c.hwloc_topology_load(topology);
      const units = c.hwloc_get_nbobjs_by_type(topology, c.HWLOC_OBJ_PU);
      const [first, last] = [0, units - 1].map((index) => c.hwloc_get_obj_by_type(topology, c.HWLOC_OBJ_PU, index));
      const shared = c.hwloc_get_common_ancestor_obj(topology, first!, last!)!;
      const found = { units, shared: c.hwloc_obj_type_string(c.hwloc_obj.read(shared).type) };
      c.hwloc_topology_destroy(topology);
      return found;
    }
    console.log(JSON.stringify([survey().units, survey('package:1 core:3 pu:2')]));`;
    const [units, synthetic] = await run('hwloc', 'libhwloc.so.15', program);
    expect(units).toBeGreaterThanOrEqual(availableParallelism());
    expect(synthetic).toEqual({ units: 6, shared: 'Package' });
  },
);

test("CUDA's documented names call what they call in C, on a stub of the driver", async () => {
  const [folder, include] = [project(), installCudaHeaders()];
  const stub = `#include <cuda.h>
    CUresult cuMemAlloc(CUdeviceptr *made, size_t size) { *made = 2 * size; return size ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE; }`;
  const library = gcc(stub, ['-shared', '-fPIC', `-I${include}`], join(folder, 'libstub.so'));
  const fields = `name: 'cuda', headers: ['cuda.h'], owns: /^cuda\\.h/, library: '${library}', includePaths: ['${include}'], status: 'CUresult'`;
  const { api, complaints, load } = await bindTarget(fields, { folder });
  expect(complaints).toBe('');
  expect(Object.keys(api.skipped).filter((name) => /^cu[A-Z]\w+$/.test(name))).toEqual([]);
  const { cuMemAlloc } = await load('checked');
  expect([api.functions.cuMemAlloc.symbol, cuMemAlloc(21)]).toEqual(['cuMemAlloc_v2', 42n]);
  expect(() => cuMemAlloc(0)).toThrow(expect.objectContaining({ code: 'CUDA_ERROR_INVALID_VALUE' }));
});
