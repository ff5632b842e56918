import assert from 'node:assert/strict';

class Point {
  x = 1;
}

/** Each kind of value that `structuredClone` keeps, on every Node that we support. */
export function sampleValues() {
  const ring = { name: 'ring', members: new Set(), index: new Map() };
  ring.members.add(ring);
  ring.index.set(ring, [ring]);
  const memory = Uint8Array.from({ length: 32 }, (_, index) => index).buffer;
  const typed = [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array];
  const wide = [Float32Array, Float64Array, BigInt64Array, BigUint64Array];
  return {
    primitives: [
      undefined,
      null,
      true,
      false,
      0,
      -0,
      -(2 ** 31),
      2 ** 31,
      0.1,
      NaN,
      -Infinity,
      -(10n ** 30n),
    ],
    strings: ['', 'é', 'Ā', '\u{1f600}', 'half \ud800', '\ufeffmark', 'x'.repeat(100_000)],
    boxes: [Object(1), Object('text'), Object(false), Object(2n)],
    arrays: [Object.assign([], { 5: 'sparse', length: 9 }), Object.assign([1], { extra: 2 }), [[[]]]],
    holeAndExtra: Object.assign([], { 1: 'after a hole', extra: 2 }),
    keys: JSON.parse('{"__proto__": {"polluted": true}, "toString": 1, "2": "b", "1": "a"}'),
    instances: [new Point(), Object.create(null), new Date(1e12), /a(?<b>.)/giu],
    errors: [new Error(), new RangeError('outer', { cause: new TypeError('inner') })],
    ring,
    views: [memory, new DataView(memory, 3, 5), ...[...typed, ...wide].map((View) => new View(memory, 8, 2))],
    large: [Float64Array.from({ length: 50_000 }, Math.sqrt), new Uint8Array(70_001).fill(7).buffer],
  };
}

/** `errors` differ from process to process in their stacks, which are not compared. */
export function assertSampleValues(values) {
  assert.deepStrictEqual(values, structuredClone(sampleValues()));
  assert.equal(values.ring.index.get(values.ring)[0], values.ring);
  assert(values.views.slice(1).every((view) => view.buffer === values.views[0]));
  assert.equal(values.errors[1].cause.message, 'inner');
  assert.match(values.errors[1].stack, /sampleValues/);
}
