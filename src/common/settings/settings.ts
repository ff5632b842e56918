import { library } from '../../../generated/library.ts';
import * as raw from '../../raw/index.ts';
import { wrongType } from '../arguments.ts';
import { configuredSettings } from './sources.ts';
import { accepts, type Field, fieldsByName, readValues, syntaxOf } from './tables.ts';

/** UCX's settings by name, such as `{TLS: 'sm,self'}`. Case and a `UCX_` prefix do not matter. A list may be an array. */
export type Settings = Readonly<Record<string, string | number | boolean | readonly string[]>>;

/** A setting of the loaded library. */
export interface Setting {
  /** Without `UCX_`. */
  readonly name: string;
  readonly value: string;
  readonly default: string;
  readonly syntax: string;
  readonly text: string;
  /** The more general names that set it too. */
  readonly inherits: readonly string[];
}

/** Some of UCX's parsers copy a value to the stack. */
const MAX_VALUE_LENGTH = 16_384;

/** Every setting under every spelling, with its value in this process. Throws if UCX cannot be loaded. */
export function listSettings(): Setting[] {
  const defaults = readValues(false);
  const values = readValues(true);
  const environment = { ...library.environment, ...process.env };
  const configured = configuredSettings();
  const variable = (name: string): string | undefined =>
    environment[raw.UCS_DEFAULT_ENV_PREFIX + name] ?? configured.get(name)?.value;
  return Array.from(fieldsByName(), ([name, field]) => {
    const position = field.spellings.indexOf(name);
    const inherits = field.spellings.slice(position + 1);
    const overridden = field.spellings.slice(0, position).some((special) => variable(special) !== undefined);
    const given = [name, ...inherits].map(variable).find((value) => value !== undefined);
    const fallback = defaults.get(field) ?? '';
    const value = given ?? (overridden ? undefined : values.get(field)) ?? fallback;
    return { name, value, default: fallback, syntax: syntaxOf(field), text: field.text.trim(), inherits };
  });
}

/**
 * Checks settings, and gives them as UCX spells them. Throws a `RangeError` for an unknown name or a bad
 * value, and a `TypeError` for a value that is not a string, number, boolean or list.
 */
export function normalizeSettings(config: Settings): Map<string, string> {
  if (typeof config !== 'object' || config === null || Symbol.iterator in config) {
    throw wrongType('config', "an object such as {TLS: 'sm,self'}", config);
  }
  const settings = new Map<string, string>();
  for (const [key, given] of Object.entries(config)) {
    if (given === undefined) continue;
    const name = settingName(key);
    const field = fieldsByName().get(name);
    if (field === undefined) {
      throw new RangeError(
        `UCX ${raw.loaded().version} has no setting '${key}'. Did you mean ${nearestName(name)}?`,
      );
    }
    settings.set(name, checkValue(name, field, given));
  }
  return settings;
}

/** A name as `listSettings` spells it. */
export function settingName(key: string): string {
  const upper = key.toUpperCase();
  return upper.startsWith(raw.UCS_DEFAULT_ENV_PREFIX)
    ? upper.slice(raw.UCS_DEFAULT_ENV_PREFIX.length)
    : upper;
}

export function checkValue(name: string, field: Field, given: unknown): string {
  const usable = (text: string): boolean =>
    text.length <= MAX_VALUE_LENGTH && !text.includes('\0') && accepts(field, text);
  const value = spellingsOfValue(name, tidyList(name, field, given)).find(usable);
  if (value !== undefined) return value;
  throw new RangeError(`The setting ${name} takes ${syntaxOf(field)}; got '${String(given).slice(0, 80)}'`);
}

/** UCX takes a space or a later `^` as part of a name, and then ignores that entry or does the opposite. */
function tidyList(name: string, field: Field, given: unknown): unknown {
  const isArray = Array.isArray(given) && given.every((entry) => typeof entry === 'string');
  if (!(isArray || typeof given === 'string') || !syntaxOf(field).includes('comma-separated')) return given;
  const [first = '', ...rest] = String(given)
    .split(',')
    .map((entry) => entry.trim());
  const entries = [first.replace(/^\^\s+/, '^'), ...rest];
  const misread = entries.find(
    (entry, index) => /\s/.test(entry) || entry.lastIndexOf('^') >= (index === 0 ? 1 : 0),
  );
  if (misread === undefined) return name === 'TLS' ? entries.join(',').toLowerCase() : entries.join(',');
  throw new RangeError(
    `UCX would misread '${misread}' in the setting ${name}. Put commas between the entries, and one ^ before them all to exclude them`,
  );
}

function spellingsOfValue(name: string, value: unknown): string[] {
  // A few settings know only on and off.
  if (typeof value === 'boolean') return value ? ['y', 'on'] : ['n', 'off'];
  if (typeof value === 'number') return [value === Infinity ? 'inf' : String(value)];
  if (typeof value === 'string') return [value];
  throw wrongType(`The setting ${name}`, 'a string, number or boolean', value);
}

export function nearestName(name: string): string {
  const typed = name.slice(0, 64);
  const scored = Array.from(fieldsByName().keys(), (known) => ({
    known,
    distance: editDistance(typed, known),
  }));
  return scored.reduce((best, next) => (next.distance < best.distance ? next : best)).known;
}

/** Insertions, deletions, replacements and swaps of neighbours count one each. */
function editDistance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= from.length; i++) {
    const above = rows[i - 1]!;
    const row = (rows[i] = [i]);
    for (let j = 1; j <= to.length; j++) {
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const replaced = above[j - 1]! + Number(from[i - 1] !== to[j - 1]);
      row[j] = Math.min(
        above[j]! + 1,
        row[j - 1]! + 1,
        replaced,
        swapped ? rows[i - 2]![j - 2]! + 1 : Infinity,
      );
    }
  }
  return rows[from.length]![to.length]!;
}
