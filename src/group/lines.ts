// The ranks' own sockets carry JSON, one value on each line.

import type { Socket } from 'node:net';

/** Of all that ranks say to each other outside UCX. */
export const PROTOCOL = 1;

/** A stranger's bytes must not pile up. Only a peer that has spoken our protocol once may send long lines. */
const LONGEST_FIRST_LINE = 1024 * 1024;

export function onLines(
  socket: Socket,
  onLine: (line: string) => void,
  firstLimit = LONGEST_FIRST_LINE,
): void {
  let partial = '';
  let limit = firstLimit;
  socket.setEncoding('utf8').on('data', (text: string) => {
    const lines = text.split('\n');
    lines[0] = partial + lines[0];
    partial = lines.pop()!;
    if (lines.length > 0) limit = Infinity;
    if (partial.length > limit) socket.destroy();
    for (const line of lines) if (!socket.destroyed) onLine(line);
  });
}

/** Drops a socket that sends anything else. Errors show as its 'close'. */
export function onMessages<Message extends object>(
  socket: Socket,
  onMessage: (message: Message) => void,
  firstLimit?: number,
): void {
  socket.on('error', () => {});
  onLines(
    socket,
    (line) => {
      const message = parseObject(line);
      if (message) onMessage(message as Message);
      else socket.destroy();
    },
    firstLimit,
  );
}

export function parseObject(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

export const lineOf = (message: object): string => `${JSON.stringify(message)}\n`;
