import type { Readable, Writable } from 'node:stream';

const [NEWLINE, RETURN] = ['\n', '\r'];
/** Output without a newline is held back this long, and up to this size, so that lines of two ranks do not mix. */
const HOLD = { milliseconds: 500, bytes: 1024 * 1024 };

/** One output stream, which all ranks share. Text is latin1, so that any bytes pass unchanged. */
export class Output {
  readonly #to: Writable;
  /** The rank whose line has been begun, and whether it has just gone back to the start of that. */
  #open: { prefix: string; hasReturned: boolean } | undefined;

  constructor(to: Writable) {
    this.#to = to;
  }

  relay(from: Readable, prefix: string): void {
    let held = '';
    let timer: NodeJS.Timeout | undefined;
    const pass = (length = held.length): void => {
      if (length === 0) return;
      this.#write(prefix, held.slice(0, length));
      held = held.slice(length);
      clearTimeout(timer);
      timer = undefined;
    };
    from.setEncoding('latin1').on('data', (text: string) => {
      held += text;
      pass(held.lastIndexOf(NEWLINE) + 1);
      if (this.#open?.prefix === prefix || held.length > HOLD.bytes) pass();
      else if (held) timer ??= setTimeout(pass, HOLD.milliseconds);
    });
    from.on('close', () => {
      pass();
      if (this.#open?.prefix === prefix) this.#write(prefix, NEWLINE);
    });
  }

  #write(prefix: string, text: string): void {
    const open = this.#open;
    const isOwn = open?.prefix === prefix;
    const isAtStart = !isOwn || (open.hasReturned && !text.startsWith(NEWLINE));
    const start = (open && !isOwn ? NEWLINE : '') + (isAtStart && !text.startsWith(RETURN) ? prefix : '');
    this.#to.write(start + text.replace(/\n(?=[^\r])|\r(?=[^\r\n])/g, `$&${prefix}`), 'latin1');
    this.#open = text.endsWith(NEWLINE) ? undefined : { prefix, hasReturned: text.endsWith(RETURN) };
  }
}
