// Reads a `ucx.conf` as UCX's `ini_parse_stream` does.

/** What UCX takes for one line. Its text has a character for each byte. */
export interface ConfLine {
  /** As an editor counts. */
  readonly number: number;
  readonly text: string;
  readonly kind: 'comment' | 'section' | 'entry' | 'continuation' | 'unreadable';
  readonly key?: string;
  readonly value?: string;
  /** Whether it holds only on some machines. */
  readonly isConditional: boolean;
}

/** UCX's buffer holds 199 bytes and a NUL. It takes the rest of a longer line for a new one. */
const LINES = /[^\n]{0,198}\n|[^\n]{1,199}/g;
const BOM = '\xef\xbb\xbf';
/** One of these makes the rest of its section depend on the machine. */
export const CONDITIONS = ['CPU vendor', 'CPU model', 'Product name'];

// C's white space is narrower than JavaScript's.
export const trim = (text: string): string => text.replace(/^[ \t-\r]+|[ \t-\r]+$/g, '');
export const fromUtf8 = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

function readLine(whole: string, previous: string | undefined): Pick<ConfLine, 'kind' | 'key' | 'value'> {
  const text = trim(whole);
  if (text === '' || '#;'.includes(text[0]!)) return { kind: 'comment' };
  if (previous && !whole.startsWith(text)) return { kind: 'continuation', key: previous, value: text };
  const code = text.split(/[ \t-\r];/, 1)[0]!;
  if (code[0] === '[') return { kind: code.includes(']') ? 'section' : 'unreadable' };
  const at = code.search(/[=:]/);
  if (at < 0) return { kind: 'unreadable' };
  return { kind: 'entry', key: trim(code.slice(0, at)), value: trim(code.slice(at + 1)) };
}

export function parseConf(file: Buffer): ConfLine[] {
  let [number, isConditional] = [1, false];
  let previous: string | undefined;
  return (file.toString('latin1').match(LINES) ?? []).map((text, index) => {
    const start = index === 0 && text.startsWith(BOM) ? BOM.length : 0;
    const { kind, key, value } = readLine(text.slice(start).split('\0', 1)[0]!, previous);
    previous = kind === 'section' ? undefined : (key ?? previous);
    isConditional = kind !== 'section' && (isConditional || CONDITIONS.includes(key!));
    return { number: text.endsWith('\n') ? number++ : number, text, kind, key, value, isConditional };
  });
}
