// How every socket between two ucx-ts ends opens: a greeting, and then proof that both have the same secret, if any.
import { wrongType } from '../../common/arguments.ts';
import { asView, type Bytes, bufferOver } from '../../common/bytes.ts';
import type { Fault } from '../../common/errors.ts';
import { type FramedSocket, MeetingFailure } from './framed-socket.ts';

/** What both ends must have. It never crosses the wire. */
export type Secret = string | Bytes;

/** The same in every protocol, and shorter than the header that a plain UCX listener would try to read. */
export const GREETING_BYTES = Buffer.from('UCXT\x02\0\0\0', 'latin1');

const rejected = (remedy: string): Fault => ({
  code: 'UCS_ERR_REJECTED',
  reason: 'the listener refused the connection',
  remedy,
});

export const REFUSALS = {
  rejected: rejected("The listener's allow option said no, or its backlog is full."),
  secret: rejected('Give both ends the same secret.'),
  unreachable: { code: 'UCS_ERR_UNREACHABLE', reason: 'the two ends have no transport in common' },
} satisfies Record<string, Fault>;

interface Opening {
  challenge: string;
  proof: string;
  refusal: keyof typeof REFUSALS;
}

/** Gives a copy. */
export function checkSecret(secret: unknown): Buffer | undefined {
  if (secret === undefined) return undefined;
  const view = typeof secret === 'string' ? Buffer.from(secret) : asView('secret', secret);
  // Its value is not shown.
  if (view === undefined) throw wrongType('secret', 'a string or bytes', typeof secret);
  if (view.byteLength === 0) throw new RangeError('secret must not be empty');
  return Buffer.from(bufferOver(view));
}

// Loading it takes milliseconds that a program with no secret need not spend.
const crypto = () => process.getBuiltinModule('node:crypto');

export const randomSecret = (): string => crypto().randomBytes(24).toString('base64url');

function prove(secret: Buffer, role: 'client' | 'listener', challenges: unknown[]): string {
  return crypto()
    .createHmac('sha256', secret)
    .update(JSON.stringify([role, ...challenges]))
    .digest('base64');
}

function isProven(given: unknown, expected: string): boolean {
  const bytes = Buffer.from(String(given));
  return bytes.length === expected.length && crypto().timingSafeEqual(bytes, Buffer.from(expected));
}

export function refuse(socket: FramedSocket, refusal: keyof typeof REFUSALS): void {
  socket.finish({ refusal });
}

/** The next frame, unless it is a refusal. */
export async function hear<Frame extends object>(socket: FramedSocket): Promise<Partial<Frame>> {
  const frame = await socket.next<Frame & Opening>();
  if (frame.refusal === undefined) return frame;
  throw new MeetingFailure(
    Object.hasOwn(REFUSALS, frame.refusal) ? REFUSALS[frame.refusal] : REFUSALS.unreachable,
  );
}

/** The client's side. Gives the listener's first frame. */
export async function greet<Frame extends object>(
  socket: FramedSocket,
  secret: Buffer | undefined,
): Promise<Partial<Frame>> {
  socket.socket.write(GREETING_BYTES);
  const first = await hear<Frame & Opening>(socket);
  if (secret === undefined && first.challenge === undefined) return first;
  if (secret !== undefined && first.challenge !== undefined) {
    const challenges = [first.challenge, randomSecret()];
    socket.send({ challenge: challenges[1], proof: prove(secret, 'client', challenges) });
    const answer = await hear<Frame & Opening>(socket);
    if (isProven(answer.proof, prove(secret, 'listener', challenges))) return answer;
  }
  refuse(socket, 'secret');
  throw new MeetingFailure(REFUSALS.secret);
}

/** The listener's side, after the greeting. Only a client that has the secret gets what `first` gives. */
export async function admit(
  socket: FramedSocket,
  secret: Buffer | undefined,
  first: () => object,
): Promise<void> {
  if (secret === undefined) return socket.send(first());
  const challenge = randomSecret();
  socket.send({ challenge });
  const answer = await hear<Opening>(socket);
  const challenges = [challenge, answer.challenge];
  if (isProven(answer.proof, prove(secret, 'client', challenges)))
    return socket.send({ proof: prove(secret, 'listener', challenges), ...first() });
  refuse(socket, 'secret');
  throw new MeetingFailure(REFUSALS.secret);
}
