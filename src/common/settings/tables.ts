// Walks the tables in which each part of the loaded UCX declares its settings.
import { library } from '../../../generated/library.ts';
import { exclusively } from '../../ffi/open.ts';
import * as raw from '../../raw/index.ts';
import { queryComponents } from '../components.ts';

/** One setting of one table. */
export interface Field {
  /** Its own name, then the more general ones that it inherits from: `POSIX_FIFO_SIZE`, `MM_FIFO_SIZE`. */
  readonly spellings: readonly string[];
  /** The name without any table's prefix. */
  readonly bareName: string;
  readonly text: string;
  readonly table: Table;
  /** Where its value lies among the table's values. */
  readonly offset: number;
  readonly parser: raw.FieldsOf<typeof raw.ucs_config_parser_t>;
}

export interface Table {
  readonly title: string;
  readonly entry: raw.Pointer;
  readonly first: raw.PointerTo<raw.ucs_config_field_t>;
  /** Of its values, in bytes. */
  readonly size: number;
}

const TEXT_BYTES = 4096;

function* walkFields(table: Table, first: raw.Pointer, prefixes: string[], base: number): Generator<Field> {
  const readsTable = raw.symbolAddress('ucs_config_sscanf_table');
  for (let at = first; ; at += BigInt(raw.ucs_config_field_t.size)) {
    const { name, doc, offset, parser } = raw.ucs_config_field_t.read(at);
    if (name === null) return;
    // A deprecated setting has no place for a value, and its parser aborts.
    if (offset > table.size) continue;
    if (parser.read === readsTable) {
      yield* walkFields(table, parser.arg!, [...prefixes, name], base + Number(offset));
    } else {
      const spellings = [...new Set(prefixes)].map((prefix) => prefix + name);
      yield { spellings, bareName: name, text: doc ?? '', table, offset: base + Number(offset), parser };
    }
  }
}

function* walkTables(): Generator<Field> {
  const head = raw.ucs_config_global_list;
  for (let link = head.read().next!; link !== head.address; link = raw.ucs_list_link_t.read(link).next!) {
    const entry = link - BigInt(raw.ucs_config_global_list_entry_t.offsets.list);
    const { name, prefix, table: first, size } = raw.ucs_config_global_list_entry_t.read(entry);
    if (first === null) continue;
    yield* walkFields({ title: name ?? '', entry, first, size: Number(size) }, first, [prefix ?? ''], 0);
  }
}

let byName: Map<string, Field> | undefined;

/** Every spelling. One that several settings inherit from leads to the first of them. */
export function fieldsByName(): ReadonlyMap<string, Field> {
  if (byName !== undefined) return byName;
  queryComponents();
  const fields = [...walkTables()];
  const found = new Map<string, Field>();
  const add = (name: string, field: Field): unknown => found.has(name) || found.set(name, field);
  for (const field of fields) add(field.spellings[0]!, field);
  for (const field of fields) for (const name of field.spellings) add(name, field);
  return (byName = found);
}

const scratch = Buffer.alloc(TEXT_BYTES);

/** The text that `write` leaves in a C buffer. */
export function writtenText(write: (buffer: Buffer, size: number) => unknown): string {
  scratch[0] = 0;
  write(scratch, scratch.length - 1);
  return scratch.toString('utf8', 0, scratch.indexOf(0));
}

export function syntaxOf({ parser }: Field): string {
  return writtenText((buffer, size) =>
    raw.ucs_config_parser_help_fn.call(parser.help!, buffer, size, parser.arg),
  );
}

/** Keeps UCX from logging what `work` expects to fail. The log level is the whole process's, so threads take turns. */
export function quietly<T>(work: () => T): T {
  return exclusively(() => {
    const level = writtenText((buffer, size) => raw.ucs_global_opts_get_value('LOG_LEVEL', buffer, size));
    raw.ucs_global_opts_set_value('LOG_LEVEL', 'fatal');
    try {
      return work();
    } finally {
      raw.ucs_global_opts_set_value('LOG_LEVEL', level);
    }
  });
}

/** Whether the setting's own parser takes the value. */
export function accepts({ parser, table }: Field, value: string): boolean {
  const parsed = Buffer.alloc(table.size);
  if (quietly(() => raw.ucs_config_parser_read_fn.call(parser.read!, value, parsed, parser.arg)) !== 1)
    return false;
  raw.ucs_config_parser_release_fn.call(parser.release!, parsed, parser.arg);
  return true;
}

/**
 * Each setting's default, or with `configured` its value after UCX's files and variables. Releases before
 * 1.15 have another signature for that, and give the default.
 */
export function readValues(configured: boolean): Map<Field, string> {
  const fills = configured && library.has('ucs_config_parser_fill_opts');
  const filled = new Map<Table, Buffer | undefined>();
  const fill = ({ size, entry, first }: Table): Buffer | undefined => {
    const values = Buffer.alloc(size);
    const status = fills
      ? raw.ucs_config_parser_fill_opts(values, entry, raw.UCS_DEFAULT_ENV_PREFIX, 1)
      : raw.ucs_config_parser_set_default_values(values, first);
    return status === raw.UCS_OK ? values : undefined;
  };

  const texts = new Map<Field, string>();
  for (const field of new Set(fieldsByName().values())) {
    const { table, offset, parser } = field;
    if (!filled.has(table)) filled.set(table, fill(table));
    const value = filled.get(table)?.subarray(offset);
    if (value === undefined) continue;
    const write = (buffer: Buffer, size: number): number =>
      raw.ucs_config_parser_write_fn.call(parser.write!, buffer, size, value, parser.arg);
    texts.set(field, writtenText(write));
  }
  for (const [{ first }, values] of filled) if (values) raw.ucs_config_parser_release_opts(values, first);
  return texts;
}
