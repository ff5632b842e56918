// Random inline functions and macros whose behaviour C defines, given that signed integers wrap.

const INTEGERS = ['int8_t', 'uint8_t', 'int16_t', 'uint16_t', 'int32_t', 'uint32_t', 'int64_t', 'uint64_t'];
const EDGES = [
  0n,
  1n,
  2n,
  7n,
  127n,
  128n,
  255n,
  65535n,
  2n ** 31n,
  2n ** 32n,
  2n ** 53n,
  2n ** 62n,
  2n ** 63n,
];
const FIELDS = ['s->a', 's->b', 's->c', 's->bits', 's->flag', 's->in.x', 's->raw[1]', 's->whole', 's->real'];

export const PRELUDE = `#include <stdint.h>
struct state {
  int8_t a; uint32_t b; int64_t c; int bits : 5; unsigned flag : 11; struct { uint16_t x; } in;
  union { uint8_t raw[8]; uint64_t whole; }; int16_t list[4]; int32_t real;
};`;

export class RandomC {
  #state;
  /** The variables that may be read and set. */
  #variables = [];
  #hasState = false;
  #callable = [];
  #names = 0;

  constructor(seed) {
    this.#state = seed >>> 0;
  }

  below(limit) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  /** 64 bits, often near a value where something overflows. */
  bits() {
    const spread = (BigInt(this.below(2 ** 32)) << 32n) | BigInt(this.below(2 ** 32));
    const value = this.below(3)
      ? this.pick(EDGES) + BigInt(this.below(3) - 1)
      : spread >> BigInt(this.below(64));
    return BigInt.asUintN(64, this.below(3) ? value : -value);
  }

  #place() {
    if (!this.#hasState || this.below(2)) return this.pick(this.#variables);
    const index = `${this.pick(this.#variables)} & 3`;
    return this.pick([...FIELDS, `s->list[${index}]`, `*(s->list + 3 - (${index}))`]);
  }

  /** It changes nothing, so the order of evaluation does not matter. */
  expression(depth) {
    if (depth === 0) {
      if (this.below(4)) return `(${this.#place()})`;
      return this.below(2)
        ? `(${this.pick(INTEGERS)})${this.bits()}UL`
        : this.pick(['3', '1u', '-5', '9L', "'a'"]);
    }
    const next = () => this.expression(this.below(depth));
    const real = () => `(${this.pick(['float', 'double'])})${next()}`;
    const forms = [
      () => `${next()} ${this.pick(['+', '-', '*', '&', '|', '^'])} ${next()}`,
      () => `${next()} ${this.pick(['+', '-', '*', '&', '|', '^'])} ${next()}`,
      () => `${next()} ${this.pick(['<', '>', '<=', '>=', '==', '!=', '&&', '||'])} ${next()}`,
      () => `${next()} ${this.pick(['/', '%'])} ((${next()} & ~1) | 2)`,
      () => `${next()} ${this.pick(['<<', '>>'])} (${next()} & 31)`,
      () => `(${this.pick(['int64_t', 'uint64_t'])})${next()} ${this.pick(['<<', '>>'])} (${next()} & 63)`,
      () => `${this.pick(['-', '~', '!', '+'])}(${next()})`,
      () => `(${this.pick([...INTEGERS, '_Bool', 'char'])})${next()}`,
      () => `${next()} ? ${next()} : ${next()}`,
      () => `${real()} ${this.pick(['<', '==', '>='])} ${real()}`,
      () => `(int64_t)((${real()} ${this.pick(['+', '-'])} ${real()}) / 8.5f)`,
      () =>
        `__builtin_${this.pick(['popcount', 'ctzll', 'clz', 'bswap16', 'bswap32', 'bswap64', 'ffsl'])}((${next()}) | 16)`,
      () =>
        `({ __typeof__(0 + ${next()}) t${++this.#names} = 1; t${this.#names} += 2; t${this.#names} - 4; })`,
      () => (this.#callable.length > 0 ? `${this.pick(this.#callable)}(${next()}, ${next()})` : next()),
    ];
    return `(${this.pick(forms)()})`;
  }

  #block(depth, inLoop) {
    const known = this.#variables.length;
    const statements = Array.from({ length: 1 + this.below(3) }, () => this.#statement(depth, inLoop));
    this.#variables.length = known;
    return `{ ${statements.join(' ')} }`;
  }

  #statement(depth, inLoop) {
    const value = () => this.expression(3);
    const block = (isLoop = inLoop) => this.#block(depth - 1, isLoop);
    const name = `v${++this.#names}`;
    const declare = (text) => (this.#variables.push(name), text);
    const simple = [
      () => `${this.#place()} ${this.pick(['=', '+=', '-=', '*=', '&=', '|=', '^='])} ${value()};`,
      () => `${this.#place()} ${this.pick(['<<=', '>>='])} ${value()} & 7;`,
      () => `${this.#place()} ${this.pick(['/=', '%='])} (${value()} & ~1) | 2;`,
      () => declare(`${this.pick(INTEGERS)} ${name} = ${value()};`),
      () =>
        declare(
          `int64_t ${name} = ${this.pick([`(${this.#place()})++`, `--(${this.#place()})`, `(${this.#place()} = ${value()})`])};`,
        ),
      () => `{ __auto_type p = &${this.pick(this.#variables)}; *p ^= ${value()}; }`,
      () =>
        `{ struct state copy = ${this.pick(['*s', `{ .b = ${value()}, .in = { ${value()} }, .list = { 1, ${value()} } }`])}; copy.a++; s->c += copy.b + copy.list[1] + copy.in.x + copy.a; }`,
      () =>
        `{ int64_t old = __atomic_${this.pick(['fetch_add', 'sub_fetch', 'fetch_xor', 'or_fetch', 'exchange_n'])}(&s->${this.pick(['a', 'b', 'c', 'in.x'])}, ${value()}, __ATOMIC_SEQ_CST); s->whole += old; }`,
      () =>
        `if (${value()}) ${inLoop ? this.pick(['break;', 'continue;']) : this.pick([`return ${value()};`, 'goto out;'])}`,
    ];
    const nested = [
      () => `if (${value()}) ${block()} else ${block()}`,
      () => `for (int ${name} = 0; ${name} < 3; ${name}++) ${block(true)}`,
      () =>
        `{ int ${name} = 3; ${this.pick([`for (; ${name}--;)`, `while (${name}--)`, `for (${name} = 2; ${name}--;)`])} ${block(true)} }`,
      () => `{ int ${name} = 2; do ${block(true)} while (${name}--); }`,
      () =>
        `switch (${value()} & 3) { case 0: ${block()} default: ${block()} break; case 2: case 3: ${block()} }`,
    ];
    return this.pick(depth > 0 && this.below(3) === 0 ? nested : simple)();
  }

  /** One of two integers, which others may call. */
  macro(name) {
    [this.#variables, this.#hasState] = [['x', 'y'], false];
    // Each argument is used as a `long` first, which is what a macro takes when nothing says otherwise.
    const text = `#define ${name}(x, y) ((uint64_t)${this.expression(3).replaceAll(/\(([xy])\)/g, '(($1) + 0L)')})`;
    return { name, text, types: ['int64_t', 'int64_t'] };
  }

  helper(name) {
    [this.#variables, this.#hasState] = [['x', 'y'], false];
    const types = [this.pick(INTEGERS), this.pick(INTEGERS)];
    const text = `static inline ${this.pick(INTEGERS)} ${name}(${types[0]} x, ${types[1]} y) { return ${this.expression(3)}; }`;
    this.#callable.push(name);
    return { name, text, types };
  }

  function(name) {
    [this.#variables, this.#hasState] = [['x', 'y'], true];
    const types = [this.pick(INTEGERS), this.pick(INTEGERS)];
    const head = `static inline ${this.pick(INTEGERS)} ${name}(${types[0]} x, ${types[1]} y, struct state *s)`;
    return {
      name,
      types,
      hasState: true,
      text: `${head} { ${this.#block(2)} ${this.#block(2)} out: return ${this.expression(2)}; }`,
    };
  }
}
