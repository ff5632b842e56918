// Random C records with values, for the tests that gcc judges.
import fc from 'fast-check';

export const seed = Number(process.env.SEED ?? 2026);

const integerType = fc.record({ bits: fc.constantFrom(8, 16, 32, 64), signed: fc.boolean() });
const valueIn = (width, signed) =>
  signed
    ? fc.bigInt(-(2n ** BigInt(width - 1)), 2n ** BigInt(width - 1) - 1n)
    : fc.bigInt(0n, 2n ** BigInt(width) - 1n);
const spell = ({ bits, signed }) => `${signed ? '' : 'u'}int${bits}_t`;

// A member is a C type, what follows its name, and a value; or else a record.
export const integer = integerType.chain((type) =>
  valueIn(type.bits, type.signed).map((value) => ({ type: spell(type), value })),
);
const bitfield = integerType.chain((type) =>
  fc
    .integer({ min: 1, max: type.bits })
    .chain((width) =>
      valueIn(width, type.signed).map((value) => ({ type: spell(type), suffix: ` : ${width}`, value })),
    ),
);
const array = integerType.chain((type) =>
  fc
    .array(valueIn(type.bits, type.signed), { minLength: 1, maxLength: 4 })
    .map((value) => ({ type: spell(type), suffix: `[${value.length}]`, value })),
);
export const other = fc.oneof(
  fc.record({
    type: fc.constantFrom('float', 'double'),
    value: fc.integer({ min: -999, max: 999 }).map((eighths) => eighths / 8),
  }),
  fc.record({ type: fc.constant('_Bool'), value: fc.boolean() }),
  fc.record({ type: fc.constant('void *'), value: fc.bigInt(1n, 2n ** 47n) }),
);
const aligned = fc
  .tuple(integer, fc.constantFrom(2, 8, 32))
  .map(([member, to]) => ({ ...member, suffix: ` __attribute__((aligned(${to})))` }));

export function recordOf(depth) {
  const inner = depth > 0 ? [fc.record({ record: recordOf(depth - 1), isAnonymous: fc.boolean() })] : [];
  return fc.record({
    keyword: fc.constantFrom('struct', 'struct', 'struct', 'union'),
    attribute: fc.constantFrom('', '', '', '__attribute__((packed))', '__attribute__((aligned(16)))'),
    members: fc.array(fc.oneof(integer, bitfield, array, other, aligned, ...inner), {
      minLength: 1,
      maxLength: 6,
    }),
  });
}

/** A record's C text, an initialiser for `create`, and the assignments that fill it in C. */
export function render({ keyword, attribute, members }, names = { next: 0 }) {
  const parts = members.map((member) => {
    const name = `m${names.next++}`;
    if (!member.record) {
      const literal = (value) =>
        typeof value === 'bigint' ? `(${member.type})${BigInt.asUintN(64, value)}UL` : Number(value);
      const assignments = Array.isArray(member.value)
        ? member.value.map((value, index) => `${name}[${index}] = ${literal(value)}`)
        : [`${name} = ${literal(member.value)}`];
      return {
        text: `${member.type} ${name}${member.suffix ?? ''};`,
        init: { [name]: member.value },
        assignments,
      };
    }
    const { text, init, assignments } = render(member.record, names);
    if (member.isAnonymous) return { text: `${text};`, init, assignments };
    return {
      text: `${text} ${name};`,
      init: { [name]: init },
      assignments: assignments.map((each) => `${name}.${each}`),
    };
  });
  const filled = keyword === 'union' ? parts.slice(-1) : parts;
  return {
    text: `${keyword} ${attribute} { ${parts.map(({ text }) => text).join(' ')} }`,
    init: Object.assign({}, ...filled.map(({ init }) => init)),
    assignments: filled.flatMap(({ assignments }) => assignments),
  };
}

/** JavaScript text for a value that may hold bigints. */
export function literalOf(value) {
  return JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}n` : part)).replaceAll(
    /"(-?\d+n)"/g,
    '$1',
  );
}

/** The text of a function which asserts that what was read has all that was given. */
export const CHECK = `function check(read, given) {
  if (typeof given !== 'object') assert.equal(read, given);
  else for (const key of Object.keys(given)) check(read[key], given[key]);
}`;
