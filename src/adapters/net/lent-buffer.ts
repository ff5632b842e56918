// Node's HTTP parser copies a body out of each chunk. Allocating those chunks too doubles the garbage, which
// takes most of a large body's time, so the inside of a body is read into one buffer, over and over.
import { createServer, type IncomingMessage } from 'node:http';
import { Duplex } from 'node:stream';
import { MAX_MESSAGE_BYTES } from './connection.ts';

/** Smaller chunks are cheap to allocate. */
const LARGE_BYTES = 64 * 1024;

/** `node:http` sets `parser` on the sockets that it reads. */
type HttpSocket = Duplex & { parser?: { incoming?: IncomingMessage | null } | null };

let spare: Buffer | undefined;
/** Undefined until asked. Node does not promise it, so it is tried out, and nothing is lent until then. */
let parserCopies: boolean | undefined;

function findOutWhetherParserCopies(): void {
  parserCopies = false;
  const request = Buffer.from(
    new TextEncoder().encode('POST / HTTP/1.0\r\nContent-Length: 2\r\n\r\n.').buffer,
  );
  const socket = new Duplex({ read() {}, write: (_chunk, _encoding, done) => done() });
  const server = createServer((incoming) => {
    incoming.once('data', (chunk: Buffer) => {
      parserCopies = chunk.buffer !== request.buffer;
      socket.destroy();
    });
  });
  server.emit('connection', socket);
  socket.push(request);
}

/** The message whose body is coming, if the parser is the socket's only reader. */
function unfinishedMessage(socket: HttpSocket): IncomingMessage | undefined {
  const message = socket.parser?.incoming;
  return message?.complete === false && socket.listenerCount('data') === 1 ? message : undefined;
}

/** A buffer for the socket's next read, if that is likely to be a large piece of a body. */
export function borrowBuffer(socket: HttpSocket, lastReadBytes: number): Buffer | undefined {
  if (lastReadBytes < LARGE_BYTES || unfinishedMessage(socket) === undefined) return undefined;
  if (parserCopies === undefined) findOutWhetherParserCopies();
  if (!parserCopies) return undefined;
  const buffer = spare ?? Buffer.allocUnsafeSlow(MAX_MESSAGE_BYTES);
  spare = undefined;
  return buffer;
}

/** Pushes `bytes`, which are in the borrowed `buffer`. That is lent again only if nobody can have kept them. */
export function pushBorrowed(socket: HttpSocket, bytes: Buffer, buffer: Buffer): void {
  if (bytes.length < LARGE_BYTES) {
    const copy = Buffer.from(bytes);
    spare = buffer;
    return void socket.push(copy);
  }
  const message =
    socket.readableFlowing && socket.readableLength === 0 ? unfinishedMessage(socket) : undefined;
  socket.push(bytes);
  // What follows a body may be kept, as the start of an upgraded connection is.
  const wasAllBody = message !== undefined && message === unfinishedMessage(socket);
  if (wasAllBody && socket.readableLength === 0 && !socket.destroyed) spare = buffer;
}
