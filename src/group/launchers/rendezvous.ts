// Meeting without a launcher's help: rank 0 listens at a known place, and the others come in any order.

import { once } from 'node:events';
import { connect, createServer, isIP, type Server, type Socket } from 'node:net';
import { clearTimeout, setTimeout } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';
import { UcxError, type UcxErrorCode } from '../../common/errors.ts';
import { Wait } from '../../common/wait.ts';
import { admit, GREETING_BYTES } from '../../session/meeting/admission.ts';
import { dial } from '../../session/meeting/dial.ts';
import { FramedSocket, GONE, MeetingFailure } from '../../session/meeting/framed-socket.ts';
import { joinError, listRanks, messageOf } from '../failure.ts';
import type { Launcher, Joining } from './launcher.ts';

export type Place = { host: string; port: number } | { path: string };

interface Arrival {
  rank: number;
  size: number;
  text: string;
  /** Milliseconds until its deadline. JSON makes null of Infinity. */
  timeLeft: number | null;
}

interface Refusal {
  code: UcxErrorCode;
  reason: string;
}

interface Answer {
  texts?: string[];
  failure?: Refusal;
}

/** Rank 0 gives up this long before the earliest deadline, so that all hear from it who is missing. */
const NOTICE_MS = 200;
/** How long rank 0 stays after a mistake, to tell the ranks that are still starting. */
const LINGER_MS = 3000;
const RETRY_MS = { first: 10, longest: 500 };
const BACKLOG = 4096;

const show = (place: Place) => ('path' in place ? "the job's socket" : `${place.host} port ${place.port}`);
const errorOf = ({ code, reason }: Refusal) => new UcxError(code, 'joinGroup', reason);
const timeLeft = ({ deadline }: Joining) => deadline - performance.now();

function absentees(present: ReadonlySet<number>, size: number): string {
  const absent = Array.from({ length: size }, (_, rank) => rank).filter((rank) => !present.has(rank));
  return `${listRanks(absent)} of ${size} did not come`;
}

/** A name may stand for a service, or resolve to loopback on its own machine, so only an address is bound as it is. */
export async function listenAt(place: Place): Promise<Server> {
  const host = 'path' in place ? undefined : place.host.replace(/^localhost$/, '127.0.0.1');
  const listen = async (where: object) => {
    const server = createServer();
    await once(server.listen({ ...place, ...where, backlog: BACKLOG }), 'listening');
    return server.on('error', () => {});
  };
  try {
    return await listen({ host: host && isIP(host) ? host : undefined });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRNOTAVAIL') throw error;
    return listen({ host: undefined });
  }
}

/** Rank 0's side. */
export async function host(server: Server, size: number, text: string, joining: Joining): Promise<string[]> {
  const texts = [text];
  const present = new Set([0]);
  const sockets = new Set<FramedSocket>();
  const guests = new Set<FramedSocket>();
  const outcome = new Wait<void>(joining.signal);
  const timers: NodeJS.Timeout[] = [];
  let refusal: Refusal | undefined;
  let earliest = Infinity;

  const refuse = (reason: string, code: UcxErrorCode = 'ERR_UCX_JOIN') => {
    if (refusal || outcome.settled) return;
    refusal = { code, reason };
    for (const guest of guests) guest.finish({ failure: refusal });
    timers.push(setTimeout(() => outcome.resolve(), LINGER_MS));
  };
  const giveUpWithin = (milliseconds: number) => {
    if (performance.now() + milliseconds >= earliest) return;
    earliest = performance.now() + milliseconds;
    const giveUp = () => {
      refuse(`${absentees(present, size)} in time`, 'UCS_ERR_TIMED_OUT');
      outcome.resolve();
    };
    timers.push(setTimeout(giveUp, Math.max(milliseconds - NOTICE_MS, milliseconds / 2, 0)));
  };
  const greet = async (socket: FramedSocket) => {
    await admit(socket, joining.secret, () => ({}));
    const arrival = (await socket.next<Arrival>()) as Arrival;
    const { rank } = arrival;
    if (!Number.isInteger(rank)) return socket.end(GONE);
    if (arrival.size !== size)
      refuse(`rank ${rank} has a size of ${arrival.size}, and rank 0 a size of ${size}`);
    else if (present.has(rank)) refuse(`two processes have rank ${rank}`);
    if (refusal) socket.finish({ failure: refusal });
    guests.add(socket);
    socket.onEnd = () => refuse(`rank ${rank} left, and ${absentees(present, size)}`);
    if (rank >= 0 && rank < size) {
      present.add(rank);
      texts[rank] = arrival.text;
    }
    giveUpWithin(arrival.timeLeft ?? Infinity);
    if (present.size === size) outcome.resolve();
  };

  giveUpWithin(timeLeft(joining));
  server.on('connection', (plain) => {
    const socket = new FramedSocket(plain, Infinity, GREETING_BYTES.length);
    sockets.add(socket);
    greet(socket).catch(() => socket.end(GONE));
  });
  try {
    await outcome.promise;
  } catch {
    refusal ??= { code: 'ERR_UCX_JOIN', reason: `rank 0 gave up, as ${absentees(present, size)}` };
  }
  server.close();
  timers.forEach(clearTimeout);
  for (const socket of sockets) {
    if (guests.has(socket)) socket.finish(refusal ? { failure: refusal } : { texts });
    else socket.end(GONE);
  }
  if (refusal) throw errorOf(refusal);
  return texts;
}

/** Connects as soon as somebody listens, and the name resolves. Each try asks `locate` where. The socket goes when the signal aborts. */
export async function connectPatiently(
  locate: () => Place | Promise<Place>,
  who: string,
  joining: Joining,
): Promise<{ socket: Socket; place: Place }> {
  const { signal } = joining;
  for (let delay = RETRY_MS.first; ; delay = Math.min(2 * delay, RETRY_MS.longest)) {
    const place = await locate();
    const nobody = `${who} did not listen at ${show(place)}`;
    if (!joining.missing.startsWith(nobody)) joining.missing = nobody;
    const socket = connect(place);
    const drop = () => socket.destroy();
    signal.addEventListener('abort', drop);
    socket.on('error', () => {}).once('close', () => signal.removeEventListener('abort', drop));
    try {
      await once(socket, 'connect', { signal });
      // Linux can give a client the very port that it asks for, and so connect it to itself.
      if ('path' in place || socket.localPort !== place.port || socket.localAddress !== socket.remoteAddress)
        return { socket, place };
      socket.resetAndDestroy();
    } catch (error) {
      joining.missing = `${nobody} (${(error as NodeJS.ErrnoException).code})`;
    }
    await sleep(delay, undefined, { signal });
  }
}

/** The side of every other rank. */
export async function visit(
  locate: () => Place | Promise<Place>,
  own: Pick<Arrival, 'rank' | 'size' | 'text'>,
  joining: Joining,
): Promise<string[]> {
  const { socket: plain, place } = await connectPatiently(locate, 'rank 0', joining);
  joining.missing = `rank 0 did not answer at ${show(place)}`;
  let answer: Answer;
  try {
    const { socket } = await dial(plain, {
      secret: joining.secret,
      partitionTimeout: Infinity,
      stop: joining.signal,
    });
    socket.trust();
    socket.send({ ...own, timeLeft: timeLeft(joining) });
    answer = await socket.next<Answer>();
  } catch (error) {
    const { code, reason, remedy } = error instanceof MeetingFailure ? error.fault : GONE;
    if (code === 'UCS_ERR_REJECTED')
      throw new UcxError(code, 'joinGroup', 'rank 0 refused this rank', remedy);
    if (code === 'ERR_UCX_PROTOCOL') throw joinError(reason, remedy);
    answer = {};
  }
  plain.destroy();
  if (Array.isArray(answer.texts)) return answer.texts;
  throw answer.failure
    ? errorOf(answer.failure)
    : joinError(`rank 0 went away, or another program has ${show(place)}`);
}

export function meetAt(place: Place, rank: number, size: number): Launcher {
  return {
    rank,
    size,
    async allgather(text, joining) {
      if (rank > 0) return visit(() => place, { rank, size, text }, joining);
      const server = await listenAt(place).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'EADDRINUSE') return undefined;
        throw joinError(`rank 0 cannot listen at ${show(place)} (${messageOf(error)})`);
      });
      if (server) return host(server, size, text, joining);
      // If another rank 0 has the place, it will tell everyone.
      const taken = { ...joining };
      joining.missing = `${show(place)} is in use by another program`;
      return visit(() => place, { rank, size, text }, taken);
    },
  };
}
