/** A seeded generator: each call gives an integer from 0 up to, but not including, `bound`. */
export function seeded(seed) {
  let state = ((Math.imul(seed, 0x9e37_79b1) >>> 1) % 2_147_483_646) + 1;
  return (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
}
