// What a user writes about a library, and the check of it.

import { inspect, types } from 'node:util';

/** Paths are relative to the file that holds the definition. A pattern in `async`, `errno` or `bytes` must match something. */
export interface TargetDefinition {
  /** For messages. It also names the error codes, `ERR_<NAME>_*`, and the variable `NODE_<NAME>_PREFIX`. */
  name: string;
  /** The headers to read, as `#include <...>` lines name them. */
  headers: readonly string[];
  /** Matches the names of the library's own headers. All that those declare is bound. */
  owns: RegExp;
  /** The file to load: a name such as `'libibverbs.so.1'`, or a path. */
  library: string;
  /** Folders to search for headers, before the prefix's `include/`. Debian's multiarch folders need not be named. */
  includePaths?: readonly string[] | undefined;
  /** Macros to define before the headers are read. */
  defines?: Readonly<Record<string, string | number>> | undefined;
  /** More flags for clang, such as `'-std=c23'`. */
  flags?: readonly string[] | undefined;
  /** Matches the functions that wait. Each gets a twin, `NAME_async`, that runs on Node's thread pool. None may be variadic or inline. */
  async?: RegExp | undefined;
  /** Matches the functions that report by `errno`. The bindings' `errno()` gives what the last of them left. */
  errno?: RegExp | undefined;
  /** Matches `function.parameter`, `function.return` and `record.field` where `char` data is no C string. */
  bytes?: RegExp | undefined;
  /** By the name to bind it under: a variadic function, and the C types of its further arguments. */
  variadics?: Readonly<Record<string, { function: string; types: readonly string[] }>> | undefined;
  /** The type that calls return their status in. With it, the output also has `checked.ts`. */
  status?:
    | string
    | {
        type: string;
        /** The constants that are no failure. Without them: all from 0 up if some are negative, else 0. */
        success?: readonly string[] | undefined;
        /** Matches `function.parameter` for pointers that look like one output, and must stay arguments. */
        inputs?: RegExp | undefined;
      }
    | undefined;
  /** Makes the bindings refuse a library of another minor release. */
  version?:
    | {
        /** The constants that, joined by dots, give the headers' version. */
        constants: readonly string[];
        /** A function without parameters that gives the library's, as text or as a packed integer. */
        function: string;
        /** For an integer: how many bits each part takes. */
        bits?: number | undefined;
      }
    | undefined;
  /** Has `create` set a record's mask bits from the keys that it is given. */
  masks?:
    | {
        /** The names that a record's mask can have. */
        fields: readonly string[];
        /** Splits a bit's name into two groups: its family, and the field that it stands for. */
        pattern: RegExp;
        /** By record: its family, where that is not its name in capitals and without `_t`. */
        families?: Readonly<Record<string, string>> | undefined;
        /** By bit: the dotted paths of its fields, where its name does not say. */
        exceptions?: Readonly<Record<string, readonly string[]>> | undefined;
      }
    | undefined;
  /** TypeScript files whose exported functions stand for inline functions and macros of the same name. They are copied, so they may import only packages and the bindings' `index.js`. */
  inlines?: readonly string[] | undefined;
  /** Variables that are set while the library loads, unless the user has set them. */
  environment?: Readonly<Record<string, string>> | undefined;
}

type Check = (value: unknown, field: string) => void;

const must =
  (expected: string, fits: (value: unknown) => boolean): Check =>
  (value, field) => {
    if (!fits(value))
      throw new TypeError(`${field} must be ${expected}; got ${inspect(value, { depth: 1 })}`);
  };

const text = (expected: string, form: RegExp) =>
  must(expected, (value) => typeof value === 'string' && form.test(value));
const line = text('one line of text', /^.+$/);
const cName = text('a C name', /^[A-Za-z_]\w*$/);
const pattern = must('a regular expression', types.isRegExp);
const object = must(
  'an object',
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);
const optional =
  (check: Check): Check =>
  (value, field) => {
    if (value !== undefined) check(value, field);
  };

const list =
  (item: Check, least = 0): Check =>
  (value, field) => {
    const expected = least > 0 ? 'an array that is not empty' : 'an array';
    must(expected, () => Array.isArray(value) && value.length >= least)(value, field);
    (value as unknown[]).forEach((each, index) => item(each, `${field}[${index}]`));
  };

const table =
  (entry: Check): Check =>
  (value, field) => {
    object(value, field);
    for (const [key, each] of Object.entries(value as object)) {
      cName(key, `Each key of ${field}`);
      entry(each, `${field}.${key}`);
    }
  };

const shape =
  (members: Record<string, Check>): Check =>
  (value, field) => {
    object(value, field || 'A target');
    const path = (key: string) => (field ? `${field}.${key}` : key);
    const unknown = Object.keys(value as object).find((key) => !Object.hasOwn(members, key));
    if (unknown !== undefined) {
      throw new TypeError(
        `${path(unknown)} is not a field; the fields are ${Object.keys(members).join(', ')}`,
      );
    }
    for (const [key, check] of Object.entries(members)) check(Reflect.get(value as object, key), path(key));
  };

const groupsOf = ({ source, flags }: RegExp) => new RegExp(`${source}|`, flags).exec('')!.length - 1;

const statusRules = shape({ type: cName, success: optional(list(cName, 1)), inputs: optional(pattern) });

const checkDefinition = shape({
  name: text('a name that starts with a letter', /^[A-Za-z][\w .+-]*$/),
  headers: list(text("a header's name, such as 'zlib.h'", /^[^\s<>"]+$/), 1),
  owns: pattern,
  library: line,
  includePaths: optional(list(line)),
  defines: optional(
    table(
      must(
        'a number or one line of text',
        (value) => ['string', 'number'].includes(typeof value) && !/\n/.test(String(value)),
      ),
    ),
  ),
  flags: optional(list(line)),
  async: optional(pattern),
  errno: optional(pattern),
  bytes: optional(pattern),
  variadics: optional(
    table(shape({ function: cName, types: list(text("a C type, such as 'long'", /^[\w *(),[\]]+$/)) })),
  ),
  status: optional((value, field) => (typeof value === 'string' ? cName : statusRules)(value, field)),
  version: optional(
    shape({
      constants: list(cName, 1),
      function: cName,
      bits: optional(
        must(
          'an integer from 1 to 32',
          (value) => Number.isInteger(value) && Number(value) >= 1 && Number(value) <= 32,
        ),
      ),
    }),
  ),
  masks: optional(
    shape({
      fields: list(cName, 1),
      pattern: must(
        'a regular expression with two groups',
        (value) => types.isRegExp(value) && groupsOf(value) === 2,
      ),
      families: optional(table(cName)),
      exceptions: optional(table(list(line, 1))),
    }),
  ),
  inlines: optional(list(text('the path of a .ts file', /.\.ts$/))),
  environment: optional(table(must('a string', (value) => typeof value === 'string'))),
});

/** Checks a target, and gives it back. A mistake throws a `TypeError` that names the field. */
export function defineTarget(definition: TargetDefinition): TargetDefinition {
  checkDefinition(definition, '');
  return definition;
}
