// Protocol 2: two ends that have met on a socket connect by worker address. docs/protocol.md has the steps.
import type { Fault } from '../../common/errors.ts';
import { Wait } from '../../common/wait.ts';
import { randomId } from '../../os/libc.ts';
import * as raw from '../../raw/index.ts';
import { type Connection, REJECTED } from '../core/connection.ts';
import { LAST_NUMBER, type Pairing, workerIdOf } from '../core/pairing.ts';
import type { CarrierName } from './carriers/carriers.ts';
import type { RingPoller } from './carriers/ring-poller.ts';
import { type Frame, GARBLED, type Lifeline } from './lifeline.ts';
import { type Peer, sessionPeer } from './peer.ts';
import { separation } from './place.ts';
import type { Session } from './session.ts';
import type { Sessions } from './sessions.ts';
import * as wire from './wire.ts';
import { type Addresses, parseWorkerAddress, type WorkerAddress } from './worker-address.ts';

/** What the handshake needs of a worker. */
export interface HandshakeParts {
  readonly addresses: Addresses;
  readonly pairing: Pairing;
  readonly sessions: Sessions;
  readonly rings: RingPoller;
}

/** What the other end has said of itself. */
export interface Offer extends Required<WorkerAddress> {
  readonly features: readonly unknown[];
}

const carriersOf = ({ mode }: RingPoller): CarrierName[] =>
  mode === 'never' ? ['batch'] : ['ring', 'batch'];

/** Why a handshake made no connection. */
export class HandshakeFailure extends Error {
  readonly fault: Fault;
  /** Whether UCX's connection manager may do better. */
  readonly tryManager: boolean;

  constructor(fault: Fault, tryManager = false) {
    super(fault.reason);
    this.fault = fault;
    this.tryManager = tryManager;
  }
}

const UNREACHABLE: Fault = {
  code: 'UCS_ERR_UNREACHABLE',
  reason: 'the two ends have no transport in common',
};
const UNPAIRED: Fault = {
  code: 'UCS_ERR_UNREACHABLE',
  reason: 'UCX cannot pair another endpoint of these two workers',
};

async function nextFrame(line: Lifeline): Promise<Frame> {
  const frame = await line.next();
  if ('fault' in frame) throw new HandshakeFailure(frame.fault);
  if (frame.refusal === undefined) return frame;
  if (frame.refusal === 'manager') throw new HandshakeFailure(UNPAIRED, true);
  throw new HandshakeFailure(frame.refusal === 'rejected' ? REJECTED : UNREACHABLE);
}

export function sendOffer(line: Lifeline, { addresses, rings }: HandshakeParts): void {
  line.send({
    protocol: wire.PROTOCOL_VERSION,
    features: carriersOf(rings),
    address: addresses.forHandshake.toString('base64'),
  });
}

export async function receiveOffer(line: Lifeline): Promise<Offer> {
  const { address, features } = await nextFrame(line);
  try {
    const { native, context, facts } = parseWorkerAddress(Buffer.from(address!, 'base64'));
    if (facts !== undefined) return { native, context: context!, facts, features: [...features!] };
  } catch {
    // Reported below.
  }
  throw new HandshakeFailure(GARBLED);
}

function checkNumber(number: unknown): number {
  if (!Number.isInteger(number) || (number as number) < 0) throw new HandshakeFailure(GARBLED);
  if ((number as number) > LAST_NUMBER) throw new HandshakeFailure(UNPAIRED, true);
  return number as number;
}

/**
 * After the offers: makes twin endpoints, and a session on them. `adopt` is called before any of the peer's
 * messages is delivered. If it fails, or the line is ended, nothing is left.
 */
export async function pairUp<T>(
  line: Lifeline,
  parts: HandshakeParts,
  peer: Offer,
  isClient: boolean,
  adopt: (peer: Peer) => T,
): Promise<T> {
  const { addresses, pairing, sessions } = parts;
  const worker = workerIdOf(peer.native);
  // A worker's endpoints to itself pair up as 0 with 1, 2 with 3, and so on.
  const toSelf = Number(worker === pairing.ownId);
  const ready = new Wait<T>();
  let connection: Connection | undefined;

  const checkGoesOn = (): void => {
    const fault = sessions.stopped ?? line.fault;
    if (fault !== undefined) throw new HandshakeFailure(fault);
  };
  const open = (number: number): Connection => {
    checkGoesOn();
    pairing.skipTo(worker, number);
    if (pairing.next(worker) !== number) throw new HandshakeFailure(UNPAIRED, true);
    const opened = (connection = pairing.open(
      'connect',
      addresses.choose(peer),
      raw.UCP_EP_PARAMS_FLAGS_NO_LOOPBACK,
    ));
    line.attach(opened);
    opened.onEnd(() => ready.reject(new HandshakeFailure(opened.endFault!)));
    return opened;
  };
  const onReady = (session: Session, context: number): void => {
    if (ready.settled || sessions.stopped !== undefined) return;
    const pid = separation(addresses.place, peer.facts.place) === undefined ? peer.facts.pid : undefined;
    ready.resolve(adopt({ ...sessionPeer(session), context, pid }));
    session.useCarriers(carriersOf(parts.rings).filter((name) => peer.features.includes(name)));
    line.stopReading();
  };

  // One end leads, so that handshakes between two workers take turns, whichever way they go.
  const lead = async (): Promise<void> => {
    const [token, proposed] = [randomId() * 2, checkNumber(pairing.next(worker))];
    checkGoesOn();
    line.send({ number: proposed, token });
    try {
      sessions.greet(
        open(checkNumber((await nextFrame(line)).number) + toSelf),
        token,
        wire.PROTOCOL_VERSION,
        onReady,
      );
    } catch (error) {
      // The peer may have made its half, which must not become the twin of our next one.
      if (!sessions.stopped) pairing.skipTo(worker, proposed + 1);
      throw error;
    }
  };
  const follow = async (): Promise<void> => {
    const { number: proposed, token } = await nextFrame(line);
    const lowest = Math.max(checkNumber(proposed), pairing.next(worker));
    const number = checkNumber(lowest + (toSelf & lowest));
    const onWrongTwin = (): void => ready.reject(new HandshakeFailure(UNPAIRED, true));
    sessions.awaitGreeting(open(number), onReady, { token: token! + 1, onWrongTwin });
    line.send({ number });
  };

  try {
    await ((toSelf ? isClient : pairing.ownId < worker) ? pairing.inTurn(worker, lead) : follow());
    // The peer's reason for giving up says more than the end of its socket does.
    void nextFrame(line).catch((error: unknown) => ready.reject(error));
    return await ready.promise;
  } catch (error) {
    const failure = error instanceof HandshakeFailure ? error : new HandshakeFailure(UNREACHABLE);
    ready.promise.catch(() => {});
    line.refuse(failure.tryManager ? 'manager' : 'unreachable');
    await connection?.done;
    throw new HandshakeFailure({ remedy: addresses.explain(peer), ...failure.fault }, failure.tryManager);
  }
}
