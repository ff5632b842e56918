// Protocol 2: two ends that have met on a socket connect by worker address. docs/protocol.md has the steps.
import type { Fault } from '../common/errors.ts';
import { Wait } from '../common/wait.ts';
import { randomId } from '../os/libc.ts';
import * as raw from '../raw/index.ts';
import { type Connection, REJECTED } from '../ucp/connection.ts';
import { forHostMemory } from '../ucp/transports.ts';
import type { WaitingAnswers } from '../ucp/waiting-answers.ts';
import type { NativeWorker } from '../ucp/worker.ts';
import { hasQuirk } from '../workarounds/quirks.ts';
import { offeredCarriers } from './carriers/carriers.ts';
import type { RingPoller } from './carriers/ring-poller.ts';
import { type Frame, GARBLED, type Lifeline } from './lifeline.ts';
import { PACE_FEATURE } from './pace.ts';
import { LAST_NUMBER, type Pairing, workerIdOf } from './pairing.ts';
import { type Peer, sessionPeer } from './peer.ts';
import { separation } from './place.ts';
import type { Session } from './session.ts';
import type { Sessions } from './sessions.ts';
import * as wire from './wire.ts';
import { type Addresses, parseWorkerAddress, type WorkerAddress } from './worker-address.ts';

/** What the handshake needs of a worker. */
export interface HandshakeParts {
  readonly worker: NativeWorker;
  readonly addresses: Addresses;
  readonly answers: WaitingAnswers;
  readonly pairing: Pairing;
  readonly sessions: Sessions;
  readonly rings: RingPoller;
}

/** What the other end has said of itself. */
export interface Offer extends Required<WorkerAddress> {
  readonly features: readonly unknown[];
}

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

const nextFrame = (line: Lifeline): Promise<Frame> => line.next().then(checkFrame);

function checkFrame(frame: Frame | { fault: Fault }): Frame {
  if ('fault' in frame) throw new HandshakeFailure(frame.fault);
  if (frame.refusal === undefined) return frame;
  if (frame.refusal === 'manager') throw new HandshakeFailure(UNPAIRED, true);
  throw new HandshakeFailure(frame.refusal === 'rejected' ? REJECTED : UNREACHABLE);
}

const memoryOf = ({ worker }: HandshakeParts): string[] => (worker.context.hasDevices ? [] : ['host']);

export function sendOffer(line: Lifeline, parts: HandshakeParts): void {
  const { worker, addresses, rings } = parts;
  line.send({
    protocol: wire.PROTOCOL_VERSION,
    features: [...offeredCarriers(worker, rings), PACE_FEATURE, ...memoryOf(parts)],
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
  const isNeighbour = separation(addresses.place, peer.facts.place) === undefined;
  const ready = new Wait<T>();
  // It can fail before it is awaited.
  ready.promise.catch(() => {});
  let connection: Connection | undefined;

  const checkGoesOn = (): void => {
    const fault = sessions.stopped ?? line.fault;
    if (fault !== undefined) throw new HandshakeFailure(fault);
  };
  const attach = (opened: Connection): Connection => {
    line.attach((connection = opened));
    opened.onEnd(() => ready.settled || ready.reject(new HandshakeFailure(opened.endFault!)));
    return opened;
  };
  const open = (number: number): Connection => {
    checkGoesOn();
    pairing.skipTo(worker, number);
    if (pairing.next(worker) !== number) throw new HandshakeFailure(UNPAIRED, true);
    return attach(pairing.open('connect', addresses.choose(peer), raw.UCP_EP_PARAMS_FLAGS_NO_LOOPBACK));
  };
  const onReady = (session: Session, context: number): void => {
    if (ready.settled || sessions.stopped !== undefined) return;
    if (isNeighbour) session.regions.noteNeighbour(peer.facts.pid);
    ready.resolve(adopt({ ...sessionPeer(session), context }));
    session.useCarriers(
      offeredCarriers(parts.worker, parts.rings).filter((name) => peer.features.includes(name)),
    );
    if (peer.features.includes(PACE_FEATURE)) session.keepPace();
    if (memoryOf(parts).some((name) => peer.features.includes(name))) session.regions.noteHostMemoryAlone();
    line.stopReading();
  };

  // The peer's reason for giving up says more than the end of its socket does. That end is left to the connection,
  // which first takes in what has arrived: the peer may have finished, sent messages and left.
  const watchLine = (): void =>
    void line
      .next()
      .then((frame) => ready.settled || ('fault' in frame ? line.end(frame.fault) : checkFrame(frame)))
      .catch((error: unknown) => ready.reject(error));

  // The client lets UCX make its endpoint from the listener's: some releases abort if two that were made apart turn
  // out to differ. It is also the end that is at risk if the other dies meanwhile.
  const asClient = async (): Promise<void> => {
    const [token, proposed] = [randomId() * 2, checkNumber(pairing.next(worker))];
    checkGoesOn();
    const claim = (number: number, handle: bigint | undefined): Connection | undefined => {
      const twin =
        connection ?? (line.fault === undefined ? pairing.claim(worker, number + toSelf) : undefined);
      if (twin !== undefined && twin.handle === handle) return connection ?? attach(twin);
      if (twin !== undefined && twin !== connection) pairing.park(worker, number + toSelf, twin);
      ready.reject(new HandshakeFailure(line.fault ?? UNPAIRED, line.fault === undefined));
      return undefined;
    };
    const stopExpecting = sessions.expectGreeting(token, claim, onReady);
    const stopGuarding = isNeighbour ? parts.answers.expect(peer.facts.pid) : undefined;
    line.send({ number: proposed, token, early: hasQuirk('abortsOnHalfMadeConnection') });
    line
      .next()
      .then((frame) => (ready.settled ? undefined : openEarly(checkFrame(frame)).then(watchLine)))
      .catch((error: unknown) => ready.reject(error));
    try {
      await ready.promise;
      stopGuarding?.(true);
    } catch (error) {
      stopGuarding?.(false);
      // The peer may have made its half, which must not become the twin of our next one.
      if (sessions.stopped === undefined) pairing.skipTo(worker, proposed + 1);
      throw error;
    } finally {
      stopExpecting();
    }
  };
  // A release that aborts if the listener dies during wire-up connects its own half first. Over TCP the two are alike.
  const openEarly = async ({ number }: Frame): Promise<void> => {
    await open(checkNumber(number) + toSelf).afterTransportConnects();
    line.send({});
  };
  const asListener = async (): Promise<void> => {
    const { number: proposed, token, early } = await nextFrame(line);
    const lowest = Math.max(checkNumber(proposed), pairing.next(worker));
    const number = checkNumber(lowest + (toSelf & lowest));
    if (!Number.isSafeInteger(token)) throw new HandshakeFailure(GARBLED);
    const opened = open(number);
    await opened.afterTransportConnects();
    if (
      early &&
      opened.endFault === undefined &&
      forHostMemory(opened.queryTransports()).every((name) => name === 'tcp')
    ) {
      line.send({ number });
      await nextFrame(line);
    }
    watchLine();
    if (opened.endFault === undefined) sessions.greet(opened, token!, onReady, number);
    await ready.promise;
  };

  try {
    // The worker with the lower id has handshakes between the two take turns, whichever way they go.
    const listenerLeads = isClient ? worker < pairing.ownId : pairing.ownId < worker;
    if (isClient) {
      if (listenerLeads) await nextFrame(line);
      await pairing.inTurn(worker, asClient);
    } else if (listenerLeads) {
      await pairing.inTurn(worker, () => {
        line.send({});
        return asListener();
      });
    } else await asListener();
    return await ready.promise;
  } catch (error) {
    const failure = error instanceof HandshakeFailure ? error : new HandshakeFailure(UNREACHABLE);
    line.refuse(failure.tryManager ? 'manager' : 'unreachable');
    await connection?.done;
    throw new HandshakeFailure({ remedy: addresses.explain(peer), ...failure.fault }, failure.tryManager);
  }
}
