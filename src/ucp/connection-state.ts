// A connection's life. docs/architecture.md has it as a table.
import type { Fault } from '../common/errors.ts';

export const ENDED: Fault = {
  code: 'ERR_UCX_ENDED',
  reason: 'the peer has closed the connection',
  orderly: true,
};

export interface State {
  readonly name: 'connecting' | 'open' | 'closing' | 'acknowledged' | 'draining' | 'closed';
  /** Who has begun to close. */
  readonly closer?: 'us' | 'peer' | 'both' | undefined;
  /** What a new call rejects with, from closing on. The first reason stays. */
  readonly rejection?: Fault | undefined;
  /** From draining on, when nothing may use the handle any more. `fault` is what pending work rejects with. */
  readonly end?: { readonly outcome: 'clean' | 'failed' | 'forced'; readonly fault: Fault } | undefined;
}

export type ConnectionEvent =
  /** The handshake or the first flush has finished. */
  | { type: 'established' }
  | { type: 'close'; fault: Fault }
  /** The peer's close message came. */
  | { type: 'peerClose' }
  /** We hold all that the peer sent, and tell it so. */
  | { type: 'acknowledge' }
  /**
   * A close has run its course. The endpoint is closed by force, unless a peer that knows nothing of our
   * handshake must take part, or still needs it.
   */
  | { type: 'finish'; fault: Fault; handle?: 'close politely' | 'keep' }
  | { type: 'disconnect'; fault: Fault }
  | { type: 'abort'; fault: Fault }
  /** The last transfer has settled. */
  | { type: 'settled' };

export const CONNECTING: State = { name: 'connecting' };

/** Gives the same state for an event that does not apply. */
export function nextState(state: State, event: ConnectionEvent): State {
  const { name, closer, end } = state;
  const draining = (outcome: 'clean' | 'failed' | 'forced', fault: Fault): State => ({
    name: 'draining',
    closer,
    rejection: state.rejection ?? fault,
    end: { outcome, fault },
  });
  const closing = (by: 'us' | 'peer', fault: Fault): State => ({
    name: name === 'acknowledged' ? name : 'closing',
    closer: closer === undefined || closer === by ? by : 'both',
    rejection: state.rejection ?? fault,
  });

  if (end !== undefined) {
    if (name === 'closed') return state;
    if (event.type === 'settled') return { ...state, name: 'closed' };
    // A disconnect can overtake the peer's close message.
    return event.type === 'acknowledge' && end.outcome === 'failed' ? draining('clean', ENDED) : state;
  }
  switch (event.type) {
    case 'established':
      return name === 'connecting' ? { name: 'open' } : state;
    case 'close':
      return closing('us', event.fault);
    case 'peerClose':
      return closing('peer', ENDED);
    case 'acknowledge':
      return { ...state, name: 'acknowledged' };
    case 'finish':
      return draining('clean', event.fault);
    case 'disconnect':
      return name === 'acknowledged' ? draining('clean', ENDED) : draining('failed', event.fault);
    case 'abort':
      return draining('forced', event.fault);
    default:
      return state;
  }
}
