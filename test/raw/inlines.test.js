import { join } from 'node:path';
// Each inline function and macro must do what gcc makes of the C one.
import koffi from 'koffi';
import * as raw from 'ucx-ts/raw';
import { describe, expect, test } from 'vitest';
import { falseAssertions, gcc, prefix, readJson, root } from '../codegen/support.js';

const api = readJson(join(root, 'generated/api.json'));
const byName = { ...raw };
const prelude = '#include <ucp/api/ucp.h>\n#include <uct/api/uct.h>\n';
const flags = [`-I${prefix}/include`];
const build = (source) => koffi.load(gcc(prelude + source, [...flags, '-shared', '-fPIC']));

describe('macros', () => {
  const statuses = [0, 1, -1, -39, -40, -59, -60, -80, -89, -90, -100];
  const results = [...statuses, -101, 0x7f12_3456_78f0, 0x1234_5600];
  const cases = {
    UCS_PTR_IS_ERR: results,
    UCS_PTR_IS_PTR: results,
    UCS_PTR_RAW_STATUS: results,
    UCS_PTR_STATUS: results,
    UCS_STATUS_PTR: statuses,
    UCS_STATUS_IS_ERR: statuses,
    UCS_IS_LINK_ERROR: statuses,
    UCS_IS_ENDPOINT_ERROR: statuses,
    UCS_BIT: [0, 31, 32, 63],
    ucp_dt_make_contig: [0, 1, 8, 2 ** 40, 2n ** 62n + 1n],
    ucp_dt_make_iov: [[]],
    ucp_dt_make_sgl: [[]],
    UCP_VERSION: [[1, 22]],
    UCT_VERSION: [[1, 13]],
  };

  test('all have cases here', () => {
    expect(Object.keys(cases).sort()).toEqual(
      Object.keys(api.macros)
        .filter((name) => name !== 'uct_recv_desc')
        .sort(),
    );
  });

  test('give what the C ones give', () => {
    const assertions = Object.entries(cases)
      .filter(([name]) => raw.supports(name))
      .flatMap(([name, inputs]) =>
        inputs.map((input) => {
          const args = [input].flat();
          const expected = BigInt.asUintN(64, BigInt(byName[name](...args)));
          return `(uint64_t)${name}(${args.map((each) => `${each}L`).join(', ')}) == ${expected}UL`;
        }),
      );
    expect(falseAssertions(prelude, assertions, flags)).toEqual([]);
  });
});

describe('forwarders', () => {
  const forwarders = Object.entries(api.functions)
    .filter(([, { binding }]) => binding === 'forwarder')
    .map(([name, { prototype }]) => {
      const types = /\((.*)\)/
        .exec(prototype)[1]
        .split(', ')
        .map((parameter) => parameter.replace(/\w+$/, ''));
      return { name, types, subject: name.startsWith('uct_ep_') ? 'ep' : 'iface' };
    });
  const slots = Array.from({ length: raw.uct_iface_ops_t.size / 8 }, (_, slot) => slot);

  // Every slot of this table notes its own number and its arguments.
  const library = build(`
    long seen[9];
    uct_iface_t iface;
    uct_ep_t ep = { &iface };
    ${slots
      .map(
        (slot) => `
      static long slot${slot}(long a, long b, long c, long d, long e, long f, long g, long h) {
        __builtin_memcpy(seen, (long[]){ ${slot}, a, b, c, d, e, f, g, h }, sizeof seen);
        return ${slot + 1};
      }`,
      )
      .join('')}
    __attribute__((constructor)) static void fill(void) {
      ${slots.map((slot) => `((void **)&iface.ops)[${slot}] = slot${slot};`).join('\n')}
    }
    ${forwarders
      .map(
        ({ name, types, subject }) => `
      void call_${name}(void) { ${name}(${types.map((type, index) => (index ? `(${type})${10 + index}` : `&${subject}`)).join(', ')}); }`,
      )
      .join('')}`);
  const seen = new BigInt64Array(koffi.view(library.symbol('seen'), 72));

  test('number 33', () => {
    expect(forwarders).toHaveLength(33);
  });

  test.each(forwarders)(
    '$name calls the same slot with the same arguments as C',
    ({ name, types, subject }) => {
      // C leaves the upper bits of a narrow argument undefined.
      const observed = () => [
        seen[0],
        seen[1],
        ...seen.slice(2, 1 + types.length).map((each) => each & 255n),
      ];
      library.func(`void call_${name}()`)();
      const expected = observed();
      seen.fill(-1n);
      const result = byName[name](
        library.symbol(subject),
        ...types.slice(1).map((_, index) => BigInt(11 + index)),
      );
      expect(observed()).toEqual(expected);
      expect(result).toBe(
        api.functions[name].prototype.startsWith('void ') ? undefined : Number(expected[0]) + 1,
      );
    },
  );

  test.each(forwarders)('$name throws on a NULL slot or object', ({ name, subject }) => {
    const iface = raw.uct_iface_t.create();
    const object = subject === 'ep' ? raw.uct_ep_t.create({ iface }) : iface;
    expect(() => byName[name](object)).toThrow(
      expect.objectContaining({ code: 'ERR_UCX_UNSUPPORTED', message: expect.stringContaining(name) }),
    );
    expect(() => byName[name](null)).toThrow(`${name} takes a pointer, not null`);
  });
});

describe('translated functions', () => {
  const library = build(`
    static unsigned identity(void *arg) { return (uintptr_t)arg; }
    uct_worker_t worker = { .progress_q.fast_elems = { { identity, (void *)1 }, { identity, (void *)20 }, { identity, (void *)300 } } };
    unsigned progress(void) { return uct_worker_progress(&worker); }

    void *released[2];
    static void note(uct_recv_desc_t *self, void *desc) { released[0] = self; released[1] = desc; }
    uct_recv_desc_t owner = { note };
    void *memory[2] = { &owner };
    void release(void) { uct_iface_release_desc(&memory[1]); }

    void update(uct_completion_t *comp, int status) { uct_completion_update_status(comp, status); }`);

  test("uct_worker_progress walks the queue by this release's stride", () => {
    expect(library.func('int progress()')()).toBe(321);
    expect(raw.uct_worker_progress(library.symbol('worker'))).toBe(321);
    expect(raw.ucs_callbackq_dispatch(raw.ucs_callbackq_t.create())).toBe(0);
  });

  test('uct_iface_release_desc calls the owner that precedes the data', () => {
    const released = new BigUint64Array(koffi.view(library.symbol('released'), 16));
    library.func('void release()')();
    const expected = [...released];
    released.fill(0n);
    raw.uct_iface_release_desc(library.symbol('memory') + 8n);
    expect([...released]).toEqual(expected);
    expect(expected).not.toContain(0n);
    expect(raw.uct_recv_desc(library.symbol('memory') + 8n)).toBe(library.symbol('owner'));
  });

  test('uct_completion_update_status keeps the first error', () => {
    const update = library.func('void update(void *, int)');
    const [theirs, asBytes, asPointer] = [0, 1, 2].map(() => raw.uct_completion_t.create({ count: 3 }));
    for (const status of [raw.UCS_OK, raw.UCS_ERR_CANCELED, raw.UCS_OK, raw.UCS_ERR_BUSY]) {
      update(theirs, status);
      raw.uct_completion_update_status(asBytes, status);
      raw.uct_completion_update_status(raw.addressOf(asPointer), status);
      expect([asBytes.toString('hex'), asPointer.toString('hex')]).toEqual([
        theirs.toString('hex'),
        theirs.toString('hex'),
      ]);
    }
    expect(raw.uct_completion_t.read(theirs).status).toBe(raw.UCS_ERR_CANCELED);
  });
});
