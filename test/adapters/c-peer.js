import { startProgram } from '../support/program.js';

/** Starts one of the C peers, which answers each line of `ask` with one that starts with "=". */
export function startPeer(command, options) {
  const program = startProgram(command, options);
  let read = 0;
  const unread = (text) => (text === program.output.stdout ? /^(.*)\n/.exec(text.slice(read)) : null);
  async function nextLine() {
    const [, line] = await program.printed({ exec: unread });
    read += line.length + 1;
    return line.startsWith('=') ? line.replace(/[=x]/g, '').trim() : nextLine();
  }
  let last = Promise.resolve();
  const answer = () => (last = last.then(nextLine));
  const ask = (line) => (program.stdin.write(`${line}\n`), answer());
  return { ...program, answer, ask };
}
