// Where UCX reads a `ucx.conf` otherwise than its writer meant.
import * as raw from '../../raw/index.ts';
import { CONDITIONS, type ConfLine, fromUtf8, trim } from './conf-file.ts';

type Problem = readonly [reason: string, remedy: string];

function problemOfBytes({ text }: ConfLine, next: ConfLine | undefined): Problem | undefined {
  if (text.includes('\0')) return ['it is not plain text, but perhaps UTF-16', 'Save the file as UTF-8.'];
  if (trim(text).includes('\r'))
    return ['a carriage return ends no line', 'Save the file with LF line ends.'];
  const isCut = !text.endsWith('\n') && trim(next?.text ?? '') !== '';
  return isCut ? ['a line is cut after 199 bytes', 'Shorten it, or use a variable.'] : undefined;
}

function problemOfText(line: ConfLine): Problem | undefined {
  if (line.kind === 'unreadable')
    return ['it is no setting, section or comment', 'Write NAME=value, or start it with #.'];
  if (line.key === undefined) return undefined;
  const [key, value] = [fromUtf8(line.key), fromUtf8(line.value!)];
  const prefix = raw.UCS_DEFAULT_ENV_PREFIX;
  if (line.kind === 'continuation')
    return [`an indented line replaces the value of ${key}`, 'Remove the indentation.'];
  if (!CONDITIONS.includes(key) && !(key.startsWith(prefix) && /^[A-Z\d_]+$/.test(key)))
    return [`it ignores the name '${key}'`, `Write ${prefix} and the name in capitals, with nothing else.`];
  if (/^["'\u2018\u201c]/.test(value)) return [`the quotes are part of the value ${value}`, 'Remove them.'];
  if (/(^|\s)(#|\/\/)|;/.test(value))
    return [`the comment is part of the value '${value}'`, "Start it with a space and ';'."];
  return undefined;
}

/** The first problem of each line that has one. */
export function misreadingsOf(
  lines: readonly ConfLine[],
): { line: number; reason: string; remedy: string }[] {
  const problems = new Map<number, Problem>();
  for (const [index, line] of lines.entries()) {
    const problem =
      problems.get(line.number) ?? problemOfBytes(line, lines[index + 1]) ?? problemOfText(line);
    if (problem !== undefined) problems.set(line.number, problem);
    // The one remedy mends every line.
    if (line.text.includes('\0')) break;
  }
  return Array.from(problems, ([line, [reason, remedy]]) => ({ line, reason, remedy }));
}
