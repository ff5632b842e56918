// Written by ucx-ts generate. Do not edit.

// @ts-nocheck: C's compiler has checked these, and allows what TypeScript's would not, such as unused variables.

import * as $ from '../../../src/ffi/index.ts';

export function ucc_collective_test(request: $.Word): number {
  return $.readInt32(request, 0 /* status */);
}

export function UCC_BIT(i: $.Word): $.Word {
  return $.shiftLeft(1, $.low(i));
}

export function UCC_MASK(i: $.Word): $.Word {
  return $.subtract($.shiftLeft(1, $.low(i)), 1);
}

export function UCC_PREDEFINED_DT(id: $.Word): $.Word {
  return $.or($.shiftLeft(id, 3 /* UCC_DATATYPE_SHIFT */), 0 /* UCC_DATATYPE_PREDEFINED */);
}

export function UCC_VERSION(major: $.Word, minor: $.Word): $.Word {
  return $.or($.shiftLeft(major, 24), $.shiftLeft(minor, 16));
}
