/**
 * Talks to Python programs on RAPIDS' UCXX, 0.46 or later, as a client or as a listener.
 * @module
 */
export { connect, type ConnectOptions } from './connect.ts';
export { listen, Listener, type ListenOptions } from './listener.ts';
export { type Frame, Peer, type ReceiveOptions, type TagOptions } from './peer.ts';
