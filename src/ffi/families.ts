// Types that keep the constants of one enum or family of flags from standing in for another's.

declare const family: unique symbol;

/** It is optional, so that a plain number, which is what `A | B` gives, belongs to every family. */
export interface Family<Name extends string> {
  readonly [family]?: Name;
}

/** A value of one of these families. */
export type Of<Name extends string, Value = number> = Value & Family<Name>;
