// The one handshake that makes every session, on a socket that has been let in. docs/protocol.md has the steps.
import { randomId } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import type { Connection } from '../../ucp/connection.ts';
import { forHostMemory } from '../../ucp/transports.ts';
import { hasQuirk } from '../../workarounds/quirks.ts';
import type { Session } from '../session.ts';
import type { WorkerParts } from '../worker-parts.ts';
import { hear } from './admission.ts';
import { acceptByManager, connectByManager } from './by-manager.ts';
import { type FramedSocket, GARBLED, MeetingFailure } from './framed-socket.ts';
import { Meeting, type Step } from './meeting.ts';
import type { Patience } from './patience.ts';
import type { PeerProfile, Profile } from './profile.ts';

/** Each side's first frame. */
export interface Offer {
  profile: Profile;
  /** What the listener is to know a client by: its rank in a group, or for a twin its session's ticket. */
  label?: number | undefined;
}

/** The worker with the lower id has the handshakes between the two take turns, whichever way they go. */
const leads = ({ pairing }: WorkerParts, peer: PeerProfile): boolean => pairing.ownId < peer.id;

/** A worker's endpoints to itself pair up as 0 with 1, 2 with 3, and so on. */
const twinStep = ({ parts, peer }: Meeting<unknown>): number => Number(peer.id === parts.pairing.ownId);

function checkNumber(number: unknown): number {
  if (Number.isSafeInteger(number) && (number as number) >= 0) return number as number;
  throw new MeetingFailure(GARBLED);
}

/** Nothing if that number is gone. */
function open(meeting: Meeting<unknown>, number: number): Connection | undefined {
  const { pairing } = meeting.parts;
  const { id, route } = meeting.peer;
  meeting.checkGoesOn();
  if (number > pairing.lastNumber) return undefined;
  pairing.skipTo(id, number);
  if (pairing.next(id) !== number) return undefined;
  return meeting.use(pairing.open('connect', route, raw.UCP_EP_PARAMS_FLAGS_NO_LOOPBACK));
}

/** The client's side, once it has the listener's profile. */
export function connectSession<T>(
  socket: FramedSocket,
  parts: WorkerParts,
  peer: PeerProfile,
  label: number | undefined,
  patience: Patience,
  adopt: (session: Session) => T,
): Promise<T> {
  const meeting = new Meeting(socket, parts, peer, adopt);
  return meeting.run(patience, async () => {
    socket.send({ profile: parts.profiles.own, label } satisfies Offer);
    if (peer.id < parts.pairing.ownId) await hear(socket);
    await parts.pairing.inTurn(peer.id, () => claimTwin(meeting));
  });
}

/**
 * The client lets UCX make its endpoint from the listener's: some releases abort if two that were made apart turn
 * out to differ. It is also the end that is at risk if the other dies meanwhile.
 */
async function claimTwin(meeting: Meeting<unknown>): Promise<void> {
  const { socket, parts, peer } = meeting;
  const { pairing, sessions } = parts;
  const [token, proposed] = [randomId() * 2, pairing.next(peer.id)];
  const askForManager = (): undefined => {
    pairing.giveUp(peer.id);
    meeting.discardConnection();
    socket.send({ manager: true });
  };
  const claim = (number: number, handle: bigint | undefined): Connection | undefined => {
    if (socket.fault !== undefined) return undefined;
    const twin = meeting.connection ?? pairing.claim(peer.id, number + twinStep(meeting));
    if (twin === undefined || twin.handle !== handle) return askForManager();
    return meeting.connection ?? meeting.use(twin);
  };
  meeting.checkGoesOn();
  meeting.atEnd(sessions.answerGreeting(token, claim, meeting));
  const stopGuarding = peer.isNeighbour ? parts.queuedWireUps.expect(peer.pid) : undefined;
  socket.send({ number: proposed, token, early: hasQuirk('abortsOnHalfMadeConnection') });
  try {
    for (let step; (step = await meeting.next());) {
      if (step.manager !== undefined) {
        meeting.use(connectByManager(parts, step.manager));
        sessions.answerGreeting(token, claim, meeting);
        continue;
      }
      // A release that aborts if the listener dies during wire-up connects its own half first.
      const early = open(meeting, checkNumber(step.number) + twinStep(meeting));
      await early?.afterTransportConnects();
      if (early === undefined) askForManager();
      else socket.send({});
    }
  } finally {
    stopGuarding?.(meeting.hasSession);
    // The peer may have made its half, which must not become the twin of our next one.
    if (!meeting.hasSession && sessions.stopped === undefined) pairing.skipTo(peer.id, proposed + 1);
  }
}

/** The listener's side, once it has sent its profile. `adopt` also gets the client's label, if it gave one. */
export async function acceptSession<T>(
  socket: FramedSocket,
  parts: WorkerParts,
  patience: Patience,
  adopt: (session: Session, label: number | undefined) => T,
): Promise<T> {
  const { profile, label } = await hear<Offer>(socket);
  const peer = parts.profiles.read(profile);
  const meeting = new Meeting(socket, parts, peer, (session) => adopt(session, label));
  return meeting.run(patience, () => {
    if (!leads(parts, peer)) return offerTwin(meeting);
    return parts.pairing.inTurn(peer.id, () => {
      socket.send({});
      return offerTwin(meeting);
    });
  });
}

async function offerTwin(meeting: Meeting<unknown>): Promise<void> {
  const { socket, parts, peer } = meeting;
  const request = await hear<Step>(socket);
  const token = checkNumber(request.token);
  const greet = (connection: Connection, number: number): void => {
    if (connection.endFault === undefined)
      meeting.atEnd(parts.sessions.greet(connection, number, token, meeting));
  };
  const lowest = Math.max(checkNumber(request.number), parts.pairing.next(peer.id));
  const number = lowest + (twinStep(meeting) & lowest);
  const connection = open(meeting, number);
  if (connection !== undefined) {
    await connection.afterTransportConnects();
    let step: Partial<Step> | undefined;
    if (request.early && connection.endFault === undefined && isTcpAlone(connection)) {
      socket.send({ number });
      step = await meeting.next();
    }
    if (step?.manager === undefined) {
      // Such a client says no more unless it has given up. Its UCX would then connect back, and abort if we died.
      if (step === undefined || !socket.hasNews) greet(connection, number);
      if ((await meeting.next()) === undefined) return;
    }
  }
  meeting.discardConnection();
  greet(await acceptByManager(meeting), 0);
}

const isTcpAlone = (connection: Connection): boolean =>
  forHostMemory(connection.queryTransports()).every((name) => name === 'tcp');
