// Every form of atomic operation, translated and compiled by gcc, on the same memory.
import { expect, test } from 'vitest';
import { bindSource } from './bind.js';

const TYPES = ['signed char', 'unsigned short', 'int', 'unsigned', 'long', 'unsigned long'];
const OPERATIONS = ['add', 'sub', 'and', 'or', 'xor'];
const ORDER = '__ATOMIC_SEQ_CST';

/** Each uses `T *p`, `_Atomic T *a` for the same place, and the values `v` and `e`. */
const FORMS = [
  ...OPERATIONS.flatMap((name) => [
    `__atomic_fetch_${name}(p, v, ${ORDER})`,
    `__atomic_${name}_fetch(p, v, ${ORDER})`,
    `__sync_fetch_and_${name}(p, v)`,
    `__sync_${name}_and_fetch(p, v)`,
    `atomic_fetch_${name}(a, v)`,
  ]),
  '*a += v',
  '*a ^= v',
  '(*a)++',
  '--*a',
  '*a = v',
  '*a',
  'atomic_exchange(a, v)',
  'atomic_init(a, v), atomic_load(a)',
  'atomic_compare_exchange_strong(a, &e, v)',
  `__atomic_store_n(p, v, ${ORDER}), __atomic_load_n(p, ${ORDER})`,
  `__atomic_load(p, &e, ${ORDER}), __atomic_store(p, &v, ${ORDER}), 0`,
  `__atomic_exchange(p, &v, &e, ${ORDER}), 0`,
  `__atomic_compare_exchange(p, &e, &v, 0, ${ORDER}, ${ORDER})`,
  `__atomic_compare_exchange_n(p, &e, v, 0, ${ORDER}, ${ORDER})`,
  '__sync_val_compare_and_swap(p, e, v)',
  '__sync_bool_compare_and_swap(p, e, v)',
  '__sync_lock_test_and_set(p, v)',
  '__sync_lock_release(p), 0',
];

test("atomics give gcc's results, and leave the same memory", async () => {
  const cases = TYPES.map((type, index) => {
    const choices = FORMS.map((form, at) => `case ${at}: result = (${form}); break;`).join('\n');
    return `static inline long own${index}(int form, void *cells, long value, long expected) {
      ${type} *p = cells, v = value, e = expected;
      _Atomic ${type} *a = cells;
      long result = 0;
      switch (form) { ${choices} }
      ((long *)cells)[1] = e;
      return result;
    }
    long gcc${index}(int form, void *cells, long value, long expected);`;
  });
  const wrappers = TYPES.map(
    (_, index) => `long gcc${index}(int f, void *c, long v, long e) { return own${index}(f, c, v, e); }`,
  );
  const { load } = await bindSource(`#include <stdatomic.h>\n${cases.join('\n')}`, wrappers.join('\n'));
  const c = await load();
  const VALUES = [-1n, 5n, 0x7f80_8000_8000_8080n];
  const outcomes = (side) =>
    TYPES.flatMap((type, index) =>
      FORMS.flatMap((form, at) =>
        VALUES.flatMap((old) =>
          VALUES.map((value) => {
            const cells = BigInt64Array.of(old, 0n);
            return `${type}: ${form} gives ${c[side + index](at, cells, value, -1n)}, and leaves ${cells.join()}`;
          }),
        ),
      ),
    );
  expect(outcomes('own')).toEqual(outcomes('gcc'));
});
