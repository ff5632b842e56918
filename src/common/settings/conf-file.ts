// Reads a `ucx.conf` as UCX's `ini_parse_stream` does, and notes where that is not what its writer meant.
import * as raw from '../../raw/index.ts';

export interface Entry {
  readonly line: number;
  readonly key: string;
  readonly value: string;
}

export interface Misreading {
  readonly line: number;
  readonly reason: string;
  readonly remedy: string;
}

/** UCX's buffer, less the NUL. It takes the rest of a longer line for a new one. */
const PIECES = /[^\n]{199}|[^\n]*\n|[^\n]+/g;
const BOM = /^\xef\xbb\xbf/;
/** One of these makes the rest of its section depend on the machine. */
const CONDITIONS = ['CPU vendor', 'CPU model', 'Product name'];

// C's white space is narrower than JavaScript's.
const trim = (text: string): string => text.replace(/^[ \t-\r]+|[ \t-\r]+$/g, '');
const decode = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

type Problem = readonly [reason: string, remedy: string];

function problemOfBytes(piece: string, isCut: boolean): Problem | undefined {
  if (piece.includes('\0')) return ['it is not plain text, but perhaps UTF-16', 'Save the file as UTF-8.'];
  if (trim(piece).includes('\r'))
    return ['a carriage return ends no line', 'Save the file with LF line ends.'];
  return isCut ? ['a line is cut after 199 bytes', 'Shorten it, or use a variable.'] : undefined;
}

function problemOfEntry({ key, value }: Entry): Problem | undefined {
  const prefix = raw.UCS_DEFAULT_ENV_PREFIX;
  if (!CONDITIONS.includes(key) && !(key.startsWith(prefix) && /^[A-Z\d_]+$/.test(key)))
    return [`it ignores the name '${key}'`, `Write ${prefix} and the name in capitals, with nothing else.`];
  if (/^["'\u2018\u201c]/.test(value)) return [`the quotes are part of the value ${value}`, 'Remove them.'];
  if (/(^|\s)(#|\/\/)|;/.test(value))
    return [`the comment is part of the value '${value}'`, "Start it with a space and ';'."];
  return undefined;
}

/** `entries` has those that hold on any machine, in order. */
export function parseConf(file: Buffer): { entries: Entry[]; misreadings: Misreading[] } {
  const entries: Entry[] = [];
  const problems = new Map<number, Problem>();
  const note = (problem: Problem | undefined): unknown =>
    problem === undefined || problems.has(line) || problems.set(line, problem);
  let line = 1;
  let previous: string | undefined;
  let isConditional = false;

  const add = (key: string, value: string): void => {
    const entry = { line, key: decode((previous = key)), value: decode(trim(value)) };
    note(problemOfEntry(entry));
    isConditional ||= CONDITIONS.includes(key);
    if (!isConditional) entries.push(entry);
  };

  const read = (whole: string): void => {
    const text = trim(whole);
    if (/^([#;]|$)/.test(text)) return;
    if (previous && !whole.startsWith(text)) {
      note([`an indented line replaces the value of ${previous}`, 'Remove the indentation.']);
      return add(previous, text);
    }
    const code = text.replace(/[ \t-\r];.*/s, '');
    const [, key, value] = /^(?!\[)([^=:]*)[=:](.*)/s.exec(code) ?? [];
    if (key !== undefined) add(trim(key), value!);
    else if (/^\[.*]/s.test(code)) [previous, isConditional] = [undefined, false];
    else note(['it is no setting, section or comment', 'Write NAME=value, or start it with #.']);
  };

  const text = file.toString('latin1');
  for (const { 0: piece, index } of text.matchAll(PIECES)) {
    const next = index + piece.length;
    const isCut = !piece.endsWith('\n') && !/^\r?(\n|$)/.test(text.slice(next, next + 2));
    note(problemOfBytes(piece, isCut));
    read((index === 0 ? piece.replace(BOM, '') : piece).split('\0')[0]!);
    if (piece.endsWith('\n')) line++;
  }
  const misreadings = Array.from(problems, ([at, [reason, remedy]]) => ({ line: at, reason, remedy }));
  // The one remedy mends every line.
  return { entries, misreadings: file.includes(0) ? misreadings.slice(0, 1) : misreadings };
}
