// A connection's life: connecting, open, closing, leaving, draining, closed. It can drain from any earlier state, and
// meanwhile its worker takes in what has already arrived.
import type { Fault } from '../common/errors.ts';

export const ENDED: Fault = {
  code: 'ERR_UCX_ENDED',
  reason: 'the peer has closed the connection',
  orderly: true,
};

export interface State {
  readonly name: 'connecting' | 'open' | 'closing' | 'leaving' | 'draining' | 'closed';
  /** What a new call rejects with, from closing on. The first reason stays. */
  readonly rejection?: Fault | undefined;
  /** From draining on, when nothing may use the handle any more. `fault` is what pending work rejects with. */
  readonly end?: { readonly outcome: 'clean' | 'failed' | 'forced'; readonly fault: Fault } | undefined;
}

export type ConnectionEvent =
  /** The handshake or the first flush has finished. */
  | { type: 'established' }
  /** New calls reject. */
  | { type: 'close'; fault: Fault }
  /** The peer is about to disconnect, which is no failure. */
  | { type: 'expectDisconnect' }
  /** A close has run its course. The endpoint is closed by force, unless the peer's UCX must take part. */
  | { type: 'finish'; fault: Fault; politely?: boolean }
  | { type: 'disconnect'; fault: Fault }
  | { type: 'abort'; fault: Fault }
  /** The last transfer has settled. */
  | { type: 'settled' };

export const CONNECTING: State = { name: 'connecting' };

/** Gives the same state for an event that does not apply. */
export function nextState(state: State, event: ConnectionEvent): State {
  const { name, end } = state;
  const draining = (outcome: 'clean' | 'failed' | 'forced', fault: Fault): State => ({
    name: 'draining',
    rejection: state.rejection ?? fault,
    end: { outcome, fault },
  });

  if (end !== undefined) {
    if (name === 'closed') return state;
    if (event.type === 'settled') return { ...state, name: 'closed' };
    // A disconnect can overtake the message that announced it.
    return event.type === 'expectDisconnect' && end.outcome === 'failed' ? draining('clean', ENDED) : state;
  }
  switch (event.type) {
    case 'established':
      return name === 'connecting' ? { name: 'open' } : state;
    case 'close':
      return state.rejection === undefined ? { name: 'closing', rejection: event.fault } : state;
    case 'expectDisconnect':
      return { name: 'leaving', rejection: state.rejection ?? ENDED };
    case 'finish':
      return draining('clean', event.fault);
    case 'disconnect':
      return name === 'leaving' ? draining('clean', ENDED) : draining('failed', event.fault);
    case 'abort':
      return draining('forced', event.fault);
    default:
      return state;
  }
}
