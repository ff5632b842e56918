// What the random bodies leave out: calls, records, strings, C11's atomics, the types of macros, and refusals.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { beforeAll, expect, test } from 'vitest';
import { bindSource } from './bind.js';

const HEADER = String.raw`#include <assert.h>
#include <byteswap.h>
#include <errno.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
struct slot { unsigned char op; int fd; const char *path; int (*done)(struct slot *, long); };
struct list { struct list *next; };
struct item { int weight; struct list link; };
typedef struct { double x, y; } point;
extern int total;
int submit(struct slot *slot, unsigned short count);
int fail(void);

static inline void prepare(struct slot *s, const char *path) { memset(s, 0, sizeof *s); s->op = 3; s->path = path; }
static inline void prepare_again(struct slot *s, const char *path) { prepare(s, path + 1); }
static inline int finish(struct slot *s) { return 1 + s->done(s, -2); }
static inline int label(char *into, const char *name) { return snprintf(into, 16, "%s#%zu", name, strlen(name)); }
static inline const char *parity(int n) { return n & 1 ? "odd" : "even"; }
static inline int split(long n, int *low, struct slot **none) { *low = n; *none = 0; return n >> 32; }
static inline int sum(const short values[3]) { const short *end = values + 3; int t = 0; while (values < end) t += *values++; return t; }
static inline point mirrored(point p) { p.x = -p.x; return p; }
static inline double twice_mirrored(point p) { return mirrored(mirrored(p)).x + mirrored((point){ .x = 1 }).x; }
static inline int local_slot(void) { struct slot s = { .fd = 40 }; return submit(&s, 2) + total++; }
static inline int failure(void) { errno = 0; return fail() < 0 ? -errno : 0; }
static inline int positive(int n) { assert(n > 0); return 100 / (n - 1); }
static inline unsigned swapped(unsigned n) { return bswap_32(n); }
static inline int weight_of(struct list *l) { return ((struct item *)((char *)l - offsetof(struct item, link)))->weight; }
static inline void count_up(void *at, int times) { while (times--) atomic_fetch_add((_Atomic long *)at, 1); }
static inline int claim(int *at, int *expected) { return atomic_compare_exchange_strong((_Atomic int *)at, expected, 9); }
static inline int claim_old(unsigned *at) { __sync_synchronize(); return __sync_bool_compare_and_swap(at, -1, 1); }

#define ROUND_UP(n, to) (((n) + (to) - 1) / (to) * (to))
#define IS_EVEN(n) ((n) % 2 == 0)
#define HALF(x) ((x) * 0.5)
#define SUBMIT_TWO(slot, more) submit((slot), (more) + 2)
#define SUBMIT(slot, count) submit(slot, count)
#define SET_FD(s, value) do { (s)->fd = (value); } while (0)

#define BUMP(x) ((x)++)
#define SIZE_OF(x) sizeof(x)
#define NAME_OF(x) #x
#define EACH(l) for (; total < (l); total++)
#define LEAVE(x) do { if (x) return; } while (0)
#define FIRST(...) __VA_ARGS__
static inline int again(int n) { top: if (--n) goto top; return n; }
static inline int calls_again(int n) { return again(n) + 1; }
static inline int next_id(void) { static int id; return ++id; }
static inline int wide(int n) { long double x = n; return x / 2; }
static inline void pause_cpu(void) { __asm__("nop"); }
static inline int varying(int n) { char room[n]; return sizeof room; }`;

const SOURCE = `int total = 100;
  int submit(struct slot *slot, unsigned short count) { return slot->fd + count; }
  int fail(void) { errno = 11; return -1; }`;

let c, api, folder;

beforeAll(async () => {
  const bound = await bindSource(HEADER, SOURCE);
  if (bound.complaints) throw new Error(bound.complaints);
  ({ api, folder } = bound);
  c = await bound.load();
});

test('a body calls the library, libc, other inline functions and function pointers', () => {
  const text = Buffer.alloc(16);
  expect([c.label(text, 'ab'), text.toString('latin1', 0, 5)]).toEqual([4, 'ab#2\0']);
  expect([c.local_slot(), c.total.read(), c.failure(), c.swapped(0x01020384)]).toEqual([
    142, 101, -11, 0x84030201,
  ]);
  const done = c.slot_done_fn.register((_, code) => Number(code) * 10);
  expect(c.finish(c.slot.create({ done }))).toBe(-19);
  expect(() => c.finish(c.slot.create())).toThrow(expect.objectContaining({ code: 'ERR_OWN_UNSUPPORTED' }));
});

test('a body takes arrays, and gives strings and records', () => {
  const [low, none] = [[0], [5n]];
  expect([c.split(-(2n ** 32n) + 7n, low, none), low, none]).toEqual([-1, [7], [null]]);
  expect([c.sum([1, -2, 40]), c.parity(3)]).toEqual([39, 'odd']);
  const point = c.point.create({ x: 2, y: 3 });
  expect([c.point.read(c.mirrored(point)), c.twice_mirrored(point), c.point.read(point).x]).toEqual([
    { x: -2, y: 3 },
    1,
    2,
  ]);
  const item = c.item.create({ weight: 6 });
  expect(c.weight_of(c.addressOf(item) + BigInt(c.item.offsets.link))).toBe(6);
});

test('a string is refused where the body keeps its pointer', () => {
  const [slot, path] = [c.slot.create({ fd: 1 }), Buffer.from('/tmp\0')];
  for (const name of ['prepare', 'prepare_again'])
    expect(() => c[name](slot, '/tmp')).toThrow('takes a pointer, not a string');
  c.prepare_again(slot, path);
  expect(c.slot.read(slot)).toEqual({ op: 3, fd: 0, path: 'tmp', done: null });
});

test('a body throws where C would end the process', () => {
  expect(() => c.positive(0)).toThrow(
    expect.objectContaining({ code: 'ERR_OWN_ABORTED', message: 'positive: assertion failed: n > 0' }),
  );
  expect(() => c.positive(1)).toThrow('Division by zero');
  expect(() => c.finish(null)).toThrow('NULL');
});

test('compare and swap tells what it found', () => {
  const [cell, expected, flag] = [Int32Array.of(4), [3], Uint32Array.of(2 ** 32 - 1)];
  expect([c.claim(cell, expected), expected[0], c.claim(cell, expected), cell[0]]).toEqual([0, 4, 1, 9]);
  expect([c.claim_old(flag), c.claim_old(flag), flag[0]]).toEqual([1, 0, 1]);
});

test('two threads lose no atomic addition', async () => {
  const [shared, TIMES] = [new BigInt64Array(new SharedArrayBuffer(8)), 300_000];
  const thread = new Worker(
    `const { parentPort, workerData: [entry, at] } = require('node:worker_threads');
    import(entry).then((c) => (parentPort.postMessage(0), c.count_up(at, ${TIMES})));`,
    { eval: true, workerData: [join(folder, 'built/c/index.js'), c.addressOf(shared)] },
  );
  const exit = once(thread, 'exit');
  await once(thread, 'message');
  c.count_up(shared, TIMES);
  await exit;
  expect(shared[0]).toBe(BigInt(2 * TIMES));
});

test("a macro's parameters take their types from its uses", () => {
  expect(Object.values(api.macros).map(({ prototype }) => prototype)).toEqual([
    'long ROUND_UP(long n, long to)',
    'bool IS_EVEN(long n)',
    'double HALF(double x)',
    'int SUBMIT_TWO(struct slot *slot, long more)',
    'int SUBMIT(struct slot *slot, unsigned short count)',
    'void SET_FD(struct slot *s, int value)',
  ]);
  const slot = c.slot.create();
  c.SET_FD(slot, 30);
  expect([c.ROUND_UP(13, 8), c.IS_EVEN(-4), c.HALF(3), c.SUBMIT_TWO(slot, 1), c.SUBMIT(slot, 1)]).toEqual([
    16,
    true,
    1.5,
    33,
    31,
  ]);
});

test.each([
  ['BUMP', 'changes its argument'],
  ['SIZE_OF', "argument's size"],
  ['NAME_OF', 'makes text'],
  ['EACH', 'only a part'],
  ['LEAVE', 'returns from inside'],
  ['FIRST', 'variadic'],
  ['again', 'goto that leads backward'],
  ['calls_again', 'calls again, which is not translated'],
  ['next_id', 'static variable'],
  ['wide', 'long double'],
  ['pause_cpu', 'assembler'],
  ['varying', 'variable length'],
])('%s cannot be translated exactly, and is skipped', (name, reason) => {
  expect(api.skipped[name].reason).toContain(reason);
  expect(c[name]).toBeUndefined();
});
