// The names of node:net that have nothing to do with a transport.
import * as net from 'node:net';

/** Node's own. */
export const BlockList: typeof net.BlockList = net.BlockList;
/** Node's own. */
export const SocketAddress: typeof net.SocketAddress = net.SocketAddress;
/** Node's own. */
export const getDefaultAutoSelectFamily: typeof net.getDefaultAutoSelectFamily =
  net.getDefaultAutoSelectFamily;
/** Node's own. */
export const getDefaultAutoSelectFamilyAttemptTimeout: typeof net.getDefaultAutoSelectFamilyAttemptTimeout =
  net.getDefaultAutoSelectFamilyAttemptTimeout;
/** Node's own. */
export const isIP: typeof net.isIP = net.isIP;
/** Node's own. */
export const isIPv4: typeof net.isIPv4 = net.isIPv4;
/** Node's own. */
export const isIPv6: typeof net.isIPv6 = net.isIPv6;
/** Node's own. */
export const setDefaultAutoSelectFamily: typeof net.setDefaultAutoSelectFamily =
  net.setDefaultAutoSelectFamily;
/** Node's own. */
export const setDefaultAutoSelectFamilyAttemptTimeout: typeof net.setDefaultAutoSelectFamilyAttemptTimeout =
  net.setDefaultAutoSelectFamilyAttemptTimeout;

export type AddressInfo = net.AddressInfo;
export type BlockList = net.BlockList;
export type SocketAddress = net.SocketAddress;
