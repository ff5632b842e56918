// A call does what C does, or throws. A declaration is bound, or is listed as skipped.
import { beforeAll, describe, expect, test } from 'vitest';
import { bindSource, typeProgram } from './bind.js';

const HEADER = String.raw`#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>
int stretch(int x) __asm__("stretch_v2");
int shrink(int x);
int shrink(int x) __asm__("shrink_v2");
extern int level __asm__("level_v2");
#define take take_v3
int take(int n);
int configure(int option, ...);
#define configure(option, value) configure(option, value)
__attribute__((ms_abi)) int foreign(int a, int b);
typedef int (__attribute__((ms_abi)) *foreign_fn)(int);
typedef void (*printer_fn)(const char *, ...);
long double precise(void);

uint8_t same8(uint8_t v);
int same32(int v);
unsigned same_unsigned(unsigned v);
uint64_t same64(uint64_t v);
size_t squeeze(size_t room);
int squeeze_failed(size_t code);
size_t measure(const char *text);
int last_of(const char *data, size_t length);
int total_length(const char *const *words, int count);
void corners(int out[4]);
void name_into(char name[8]);
int sum8(const uint8_t *values, int count);
void remember(const char *text);
const char *recall(void);
const char *tail_of(const char *text);
typedef void (*piece_fn)(const char *data, size_t length);
void pieces(piece_fn each);
typedef uint8_t (*byte_fn)(uint8_t);
int through(byte_fn fn);
int fail_with(int code);
uint64_t slowly(uint64_t *twice, uint64_t value);

#define RIGHT_NEAR (1ULL << 1)
#define RIGHT_EDGE (1ULL << 31)
#define RIGHT_FAR (1ULL << 45)
#define RIGHT_BOTH (RIGHT_NEAR | RIGHT_EDGE)
#define PAGE_BYTES 4096UL
#define SIGNATURE "\xff\0A"
#define WITH_NUL "a\0b"
#define WRAPPED ("é\n")
#define WIDE L"wide"
#define BUILT __TIME__
#define PLACE __LINE__
#define BRIEF 1
#undef BRIEF
#define ENDLESS (1.0 / 0.0)
static const short LANES = -12;
static const char *const MOTTO = "*/ ${'$'}{x} '";
static int counter;
typedef void (*drop_fn)(void *);
#define DROP_NEVER ((drop_fn)-1)
int is_never(void (*drop)(void *));

typedef struct { char opaque[6]; } token;
typedef struct { char raw[4]; } digest;
typedef struct { char nibble : 4; } tiny;
typedef struct { int row, column; } *cell_p;
typedef struct { long at; } *mark_p;
int row_of(cell_p cell);
struct alarm { int id; struct timespec due; };
long seconds_of(const struct timespec *time);
div_t halves(int n);
typedef struct { size_t size; unsigned magic; int mode; const char *name; struct { float gain[2]; } tone; } setup_t;
#define SETUP_INITIALIZER { sizeof(setup_t), 0xbeef, -1, "plain", { { 0.5f, 2 } } }
#define LOUD_SETUP ((setup_t){ .mode = 3, .tone.gain[0] = 9 })
#define ANY_THREE { 1, 2, 3 }
typedef struct __attribute__((packed)) { char a; int b; } tight;
int tight_b(tight value);

struct link { long key; };
enum role { link, end };
struct cap { int n; };
#define cap 9
enum { MOST = 5 };
#define MOST (MOST - 1)
typedef struct { int __proto__, constructor, toString; } odd;
enum { NaN = 1, Object, Symbol, Promise };
typedef struct { int items[2]; } Array;
int then(int größe);

typedef enum { HUE_RED, HUE_BLUE } hue;
typedef enum { CUT_SHORT, CUT_LONG } cut;
enum style { STYLE_BOLD = 1, STYLE_WIDE = 4 };
typedef struct { unsigned styles; /**< Of enum text_flags. */ } text_t;
enum text_flags { TEXT_LEFT = 1, TEXT_TOP = 2 };
int paint(hue h, enum style s);`;

const SOURCE = String.raw`#include <stdarg.h>
#include <string.h>
#undef configure
int stretch(int x) { return 1000 * x; }
int shrink(int x) { return x / 2; }
int old_stretch(int x) __asm__("stretch");
int old_stretch(int x) { return 10 * x; }
int level = 4;
int take(int n) { return n + 3; }
int configure(int option, ...) {
  va_list rest;
  va_start(rest, option);
  return option == 1 ? (*va_arg(rest, int *) = 42) : option == 2 ? (int)(4 * va_arg(rest, double)) : va_arg(rest, long) >> 32;
}
uint8_t same8(uint8_t v) { return v; }
int same32(int v) { return v; }
unsigned same_unsigned(unsigned v) { return v; }
uint64_t same64(uint64_t v) { return v; }
size_t squeeze(size_t room) { return room ? room : (size_t)-70; }
int squeeze_failed(size_t code) { return code > (size_t)-120; }
size_t measure(const char *text) { return strlen(text); }
int last_of(const char *data, size_t length) { return data[length - 1]; }
int total_length(const char *const *words, int count) { return count ? strlen(*words) + total_length(words + 1, count - 1) : 0; }
void corners(int out[4]) { for (int i = 0; i < 4; i++) out[i] = i; }
void name_into(char name[8]) { strcpy(name, "seven.."); }
int sum8(const uint8_t *values, int count) { return values[0] + values[count - 1]; }
static const char *kept;
void remember(const char *text) { kept = text; }
const char *recall(void) { return kept; }
const char *tail_of(const char *text) { return text + 1; }
void pieces(piece_fn each) { each("a\0b", 3); each("abcdef", 2); }
int through(byte_fn fn) { return fn(200); }
int fail_with(int code) { errno = code; return -1; }
uint64_t slowly(uint64_t *twice, uint64_t value) { errno = 33; *twice = 2 * value; return value; }
int is_never(drop_fn drop) { return drop == DROP_NEVER; }
int row_of(cell_p cell) { return cell->row; }
long seconds_of(const struct timespec *time) { return time->tv_sec; }
div_t halves(int n) { return div(n, 2); }
int then(int size) { return size; }`;

const FIELDS = String.raw`async: /^slowly$/, errno: /^(fail_with|slowly)$/, bytes: /^(tail_of\.return|digest\.raw)$/,
  variadics: { configure_wide: { function: 'configure', types: ['long'] }, configure_get: { function: 'configure', types: ['int *'] } }`;

const TYPES = typeProgram(
  "import * as c from './c/index.js';\nexport declare const cell: c.cell_p, mark: c.mark_p, plain: number;",
  [
    "c.remember(Buffer.from('kept\\0')); c.total_length(['a'], 1); c.is_never(c.DROP_NEVER)",
    "c.configure(1, 'int *', [0]); c.configure_wide(3, 1n); c.configure_get(1, [0])",
    'c.row_of(cell); c.row_of(c.struct_cell_p.create({ row: 1 })); c.seconds_of(Buffer.alloc(16))',
    'c.setup_t.create({ ...c.SETUP_INITIALIZER, mode: 1 }); c.odd.create({ constructor: 1 }); c.odd.create({})',
    'const { due } = c.alarm.read(c.alarm.create({ due: { tv_sec: 1 } })); void [due.tv_sec + 1n, due.readInt8(0)]',
    'c.paint(c.HUE_RED, c.STYLE_BOLD | c.STYLE_WIDE); c.paint(1, 5); c.paint(plain, plain)',
    'let hue = c.HUE_RED; hue = c.HUE_BLUE; void hue',
    'c.text_t.create({ styles: c.TEXT_LEFT }); c.text_t.create({ styles: 3 })',
  ],
  [
    'c.configure(1, [0])',
    "c.configure_wide(3, 'long', 1)",
    'c.row_of(mark)',
    'c.seconds_of(c.alarm.create())',
    'c.paint(c.CUT_LONG, 0)',
    'c.paint(99, 0)',
    'c.paint(0, c.TEXT_LEFT)',
    'c.text_t.create({ styles: c.STYLE_BOLD })',
  ],
);

let c, api, complaints;

beforeAll(async () => {
  const bound = await bindSource(HEADER, SOURCE, FIELDS, { 'types.ts': TYPES });
  ({ api, complaints } = bound);
  c = await bound.load();
});

test('the bindings and right code compile, and each wrong line does not', () => {
  expect(complaints).toBe('');
});

describe('a name', () => {
  test('leads to the symbol of its assembler label, or of the macro that renames it', () => {
    expect([c.stretch(2), c.shrink(8), c.level.read(), c.take(1), c.take_v3(1)]).toEqual([2000, 4, 4, 4, 4]);
    expect([c.supports('take'), c.symbolAddress('take')]).toEqual([true, c.symbolAddress('take_v3')]);
  });

  test('that C keeps apart from a namesake is bound too', () => {
    expect([c.link, c.struct_link.size, c.cap.size, c.macro_cap, c.MOST]).toEqual([0, 8, 4, 9, 4]);
  });

  test("of JavaScript's is no obstacle", () => {
    const fields = c.odd.read(Int32Array.of(1, 2, 3));
    expect(Object.entries(fields)).toEqual([
      ['__proto__', 1],
      ['constructor', 2],
      ['toString', 3],
    ]);
    expect([c.odd.create(fields).toString('hex'), Object.keys(c.odd.offsets)]).toEqual([
      '010000000200000003000000',
      Object.keys(fields),
    ]);
    expect([c.NaN, c.Promise, c.then_(7), c.Array.size]).toEqual([1, 4, 7, 8]);
  });

  test.each([
    ['foreign', /calling convention/],
    ['foreign_fn', /plain pointer.*calling convention/],
    ['printer_fn', /plain pointer.*variadic/],
    ['precise', /long double/],
    ['tight_b', /packed/],
    ['WIDE', /wide string/],
    ['BUILT', /not a constant/],
    ['PLACE', /not a constant/],
    ['BRIEF', /undefine/],
    ['counter', /static variable/],
    ['ANY_THREE', /names no one record/],
  ])('such as %s is skipped, with the reason', (name, reason) => {
    expect(api.skipped[name].reason).toMatch(reason);
    expect(c[name]).toBeUndefined();
  });
});

describe('an argument', () => {
  test.each([
    ['same8', 256],
    ['same8', -1],
    ['same32', 1.5],
    ['same32', 2 ** 31],
    ['same32', NaN],
    ['same32', 2n ** 32n],
    ['same_unsigned', 2 ** 32],
    ['same64', -1],
    ['same64', 2 ** 53],
    ['same64', 2n ** 64n],
  ])('that does not fit throws, as in %s(%s)', (name, value) => {
    expect(() => c[name](value)).toThrow(
      expect.objectContaining({ name: 'RangeError', message: expect.stringContaining(`${name}.v`) }),
    );
  });

  test('at the end of its range arrives', () => {
    expect([
      c.same8(255),
      c.same32(-(2 ** 31)),
      c.same32(5n),
      c.same_unsigned(1 << 31),
      c.same64(2n ** 64n - 1n),
    ]).toEqual([255, -(2 ** 31), 5, 2 ** 31, 2n ** 64n - 1n]);
  });

  test('that is an array is checked for length and range', () => {
    expect(() => c.corners([0])).toThrow('corners.out needs an array of 4');
    expect(() => c.corners(new Int32Array(3))).toThrow('needs 16 bytes');
    expect(() => c.name_into(Buffer.alloc(7))).toThrow('needs 8 bytes');
    expect(() => c.slowly([], 1)).toThrow('needs an array of 1');
    expect(() => c.sum8([1, 300], 2)).toThrow('300 does not fit');
    const out = [0, 0, 0, 0];
    c.corners(out);
    expect([out, c.total_length(['ab', 'cde'], 2)]).toEqual([[0, 1, 2, 3], 5]);
  });

  test('that is text may hold a NUL only if it has a length, and may be bytes for C to keep', () => {
    expect(() => c.measure('a\0b')).toThrow('without NUL');
    const title = Buffer.from('first\0');
    c.remember(title);
    expect([c.last_of('a\0b', 3), c.measure('other'), c.recall()]).toEqual([98, 5, 'first']);
    expect(c.tail_of(title)).toBe(c.addressOf(title) + 1n);
  });

  test('after ... is promoted, checked and filled as a fixed one is', () => {
    const [out, typed] = [[0], [0]];
    c.configure(1, 'int *', out);
    c.configure_get(1, typed);
    expect([out, typed, c.configure(2, 'float', 2.5), c.configure_wide(3, 7n << 32n)]).toEqual([
      [42],
      [42],
      10,
      7,
    ]);
    expect(() => c.configure(3, 'int', 2 ** 40)).toThrow('does not fit in configure.arg1');
    expect(() => c.configure(1, out)).toThrow('a type, then a value');
  });
});

test('a size that is an error code comes back as a negative number, and can be asked about', () => {
  expect([c.squeeze(0), c.squeeze_failed(c.squeeze(0)), c.squeeze_failed(c.squeeze(9))]).toEqual([-70, 1, 0]);
  expect(() => c.last_of('a', -1)).toThrow('-1 does not fit');
});

test('a callback gets every byte of text that has a length, and may return only what fits', () => {
  const seen = [];
  c.pieces(c.piece_fn.register((data, length) => seen.push(Buffer.from(c.viewOf(data, length)).toString())));
  expect([seen, c.through(c.byte_fn.register((byte) => byte + 55))]).toEqual([['a\0b', 'ab'], 255]);
  expect(() => c.through(c.byte_fn.register((byte) => byte + 56))).toThrow(
    '256 does not fit in byte_fn.return',
  );
});

test('errno is that of the last call that reports by it, on the thread pool too', async () => {
  c.fail_with(7);
  c.configure(2, 'double', 1);
  expect(c.errno()).toBe(7);
  const twice = [0];
  expect([await c.slowly_async(twice, 4), twice, c.errno()]).toEqual([4n, [8n], 33]);
});

describe('a constant', () => {
  test('has the type of its family of 64-bit flags', () => {
    expect([c.RIGHT_NEAR | c.RIGHT_FAR, c.RIGHT_BOTH, c.PAGE_BYTES]).toEqual([
      2n ** 45n + 2n,
      0x80000002n,
      4096,
    ]);
  });

  test('keeps every byte of its text', () => {
    expect([c.SIGNATURE, c.WITH_NUL, c.WRAPPED, c.MOTTO]).toEqual([
      Buffer.from([255, 0, 65]),
      'a\0b',
      'é\n',
      "*/ ${x} '",
    ]);
  });

  test('may be static, infinite or a pointer', () => {
    expect([c.LANES, c.ENDLESS, c.is_never(c.DROP_NEVER)]).toEqual([-12, Infinity, 1]);
  });

  test('in braces is what create takes', () => {
    const read = (init) => c.setup_t.read(c.setup_t.create(init));
    expect(read(c.SETUP_INITIALIZER)).toEqual({
      size: 32n,
      magic: 0xbeef,
      mode: -1,
      name: 'plain',
      tone: { gain: [0.5, 2] },
    });
    expect(read(c.LOUD_SETUP)).toEqual({ size: 0n, magic: 0, mode: 3, name: null, tone: { gain: [9, 0] } });
  });
});

describe('a record', () => {
  test.each(['ff0041fe0001', '414243444546', '410000000000'])(
    'keeps the char array %s through read and create',
    (hex) => {
      const fields = c.token.read(Buffer.from(hex, 'hex'));
      expect(c.token.create(fields).toString('hex')).toBe(hex);
      fields.opaque = 'z';
      expect(c.token.create(fields).toString('hex')).toBe('7a0000000000');
    },
  );

  test('gives a char array as bytes where the target says so', () => {
    expect(c.digest.read(Buffer.from([0, 255, 0, 1])).raw).toEqual(Buffer.from([0, 255, 0, 1]));
  });

  test("gives a char bitfield the processor's sign", () => {
    const nibble = process.arch === 'x64' ? -1 : 15;
    expect([c.tiny.read(Buffer.of(15)), c.tiny.create({ nibble })[0]]).toEqual([{ nibble }, 15]);
  });

  test("is bound if it has only a pointer's name, or is the system's", () => {
    expect([
      c.row_of(c.struct_cell_p.create({ row: 3 })),
      c.seconds_of(c.timespec.create({ tv_sec: 8 })),
    ]).toEqual([3, 8n]);
    const { due } = c.alarm.read(c.alarm.create({ due: { tv_sec: 5 } }));
    expect([due.tv_sec, c.seconds_of(due), c.div_t.read(c.halves(7))]).toEqual([5n, 5n, { quot: 3, rem: 1 }]);
  });
});

test('flags reach clang', async () => {
  const header = '#ifdef __clang__\nconstexpr int DEPTH = 3;\nbool is_ready(void);\n#endif';
  await expect(bindSource(header, '')).rejects.toThrow(/do not compile[^]*-std=c23/);
  const { load } = await bindSource(header, '_Bool is_ready(void) { return 1; }', "flags: ['-std=c23']");
  const { DEPTH, is_ready } = await load();
  expect([DEPTH, is_ready()]).toEqual([3, true]);
});
