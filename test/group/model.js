// What one process works out for each call of a group. Integers are bigints here, and floats numbers.

export const range = (length, item = (index) => index) => Array.from({ length }, (_, index) => item(index));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const partOf = (items, counts, rank) =>
  items.slice(sum(counts.slice(0, rank)), sum(counts.slice(0, rank + 1)));

/** The same numbers on every rank. */
export function seeded(seed) {
  const next = () => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(next() * limit);
  return { below, pick: (items) => items[below(items.length)], coin: () => below(2) === 0 };
}

const integer = (Class, isSigned) => {
  const bits = 8 * Class.BYTES_PER_ELEMENT;
  const wrap = (value) => (isSigned ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value));
  const least = isSigned ? -(2n ** BigInt(bits - 1)) : 0n;
  return {
    ops: ['sum', 'product', 'min', 'max', 'and', 'or', 'xor'],
    identities: { sum: 0n, product: 1n, min: wrap(least - 1n), max: least, and: -1n, or: 0n, xor: 0n },
    draw: ({ below }) => wrap((BigInt(below(2 ** 32)) << 32n) | BigInt(below(2 ** 32))),
    make: (values) => Class.from(values.map((value) => (bits === 64 ? value : Number(wrap(value))))),
    read: (array) => Array.from(array),
  };
};

// Any order of adding or multiplying seven of these is exact, even in bfloat16.
const ORDINARY = [-3, -2, -1, -0.5, 0.5, 1, 2];
const SPECIAL = [NaN, Infinity, -Infinity, 0, -0];

const float = (make, read = (array) => Array.from(array), type) => ({
  ops: ['sum', 'product', 'min', 'max', 'mean'],
  identities: { sum: 0, product: 1, min: Infinity, max: -Infinity, mean: NaN },
  draw: ({ below, pick }, op) =>
    pick(below(8) === 0 ? SPECIAL : op === 'product' ? ORDINARY.slice(1) : ORDINARY),
  make,
  read,
  type,
});

export const TYPES = [
  ...[Int8Array, Int16Array, Int32Array, BigInt64Array].map((Class) => integer(Class, true)),
  ...[Uint8Array, Uint8ClampedArray, Uint16Array, Uint32Array, BigUint64Array].map((Class) =>
    integer(Class, false),
  ),
  { ...integer(Uint8Array, false), make: (values) => Buffer.from(integer(Uint8Array, false).make(values)) },
  float((values) => Float32Array.from(values)),
  float((values) => Float64Array.from(values)),
  float(
    (values) => Uint16Array.from(new Uint32Array(Float32Array.from(values).buffer), (bits) => bits >>> 16),
    (array) => Array.from(new Float32Array(Uint32Array.from(array, (bits) => bits << 16).buffer)),
    'bfloat16',
  ),
];

const OPERATIONS = {
  sum: (a, b) => a + b,
  mean: (a, b) => a + b,
  product: (a, b) => a * b,
  min: (a, b) => (typeof a === 'number' ? Math.min(a, b) : a < b ? a : b),
  max: (a, b) => (typeof a === 'number' ? Math.max(a, b) : a > b ? a : b),
  and: (a, b) => a & b,
  or: (a, b) => a | b,
  xor: (a, b) => a ^ b,
};

function reduced(inputs, op) {
  const totals = inputs.reduce((left, right) =>
    left.map((value, index) => OPERATIONS[op](value, right[index])),
  );
  return op === 'mean' ? totals.map((total) => total / inputs.length) : totals;
}

/**
 * Each gives, by rank, the `inputs`, and functions for the `options` and the `result`.
 * `draw(length)` makes an input, and `counts()` the lengths of parts, which `given` turns into an option.
 */
export const COLLECTIVES = {
  allreduce: ({ all, op }) => ({ inputs: all, options: () => ({ op }), result: () => reduced(all, op) }),
  reduce: ({ all, op, root }) => ({
    inputs: all,
    options: () => ({ op, root }),
    result: (rank) => (rank === root ? reduced(all, op) : undefined),
  }),
  scan({ all, op, type, random }) {
    const exclusive = random.coin();
    const first = all[0].map(() => type.identities[op]);
    return {
      inputs: all,
      options: () => ({ op, exclusive }),
      result: (rank) =>
        exclusive && rank === 0 ? first : reduced(all.slice(0, exclusive ? rank : rank + 1), op),
    };
  },
  reduceScatter({ size, draw, op, counts, given }) {
    const parts = counts();
    const inputs = range(size, () => draw(sum(parts)));
    return {
      inputs,
      options: () => ({ op, ...given(parts) }),
      result: (rank) => partOf(reduced(inputs, op), parts, rank),
    };
  },
  broadcast: ({ all, root }) => ({ inputs: all, options: () => ({ root }), result: () => all[root] }),
  allgather({ draw, counts, given }) {
    const parts = counts();
    const inputs = parts.map(draw);
    return { inputs, options: () => given(parts), result: () => inputs.flat() };
  },
  gather({ draw, root, counts, given }) {
    const parts = counts();
    const inputs = parts.map(draw);
    return {
      inputs,
      options: (rank) => ({ root, ...(rank === root && given(parts)) }),
      result: (rank) => (rank === root ? inputs.flat() : undefined),
    };
  },
  scatter({ size, draw, root, counts, given }) {
    const parts = counts();
    const inputs = range(size, (rank) => draw(rank === root ? sum(parts) : 0));
    return {
      inputs,
      options: (rank) => ({ root, ...(rank === root && given(parts)) }),
      result: (rank) => partOf(inputs[root], parts, rank),
    };
  },
  alltoall({ size, draw, counts, given }) {
    const parts = range(size, counts);
    const inputs = parts.map((own) => draw(sum(own)));
    return {
      inputs,
      options: (rank) => given(parts[rank]),
      result: (rank) => inputs.flatMap((input, from) => partOf(input, parts[from], rank)),
    };
  },
};
