import { openInterface } from 'ucx-ts/uct';
import { onTestFinished } from 'vitest';
import { startChild } from '../support/child.js';

export const POSIX = { transport: 'posix' };
export const SYSV = { transport: 'sysv' };
export const CMA = { transport: 'cma' };
export const SELF = { transport: 'self' };
export const TCP = { transport: 'tcp', device: 'lo' };

/** The id that a peer collects messages on. */
export const ID = 3;

/** An interface that is closed when the test ends. */
export function testInterface(options) {
  const iface = openInterface(options);
  onTestFinished(() => iface.close({ timeout: 200 }).catch(() => {}));
  return iface;
}

async function peerMain({ args: { options, id }, require, next, report }) {
  const { crc32 } = require('node:zlib');
  const iface = require('ucx-ts/uct').openInterface(options);
  const messages = [];
  let onMessage = () => {};
  if (iface.info.flags.includes('AM_BCOPY')) iface.onActive(id, (data) => onMessage(messages.push(data)));
  let region;
  const calls = {
    address: () => iface.address,
    pair(address) {
      const endpoint = iface.createEndpoint();
      endpoint.connect({ address });
      return endpoint.address;
    },
    async take(count) {
      while (messages.length < count) await new Promise((resolve) => (onMessage = resolve));
      return messages.splice(0);
    },
    share(bytes) {
      region = iface.allocate(bytes.length);
      region.bytes.set(bytes);
      return region.key;
    },
    checksum: () => crc32(region.bytes),
    async close() {
      await iface.close();
    },
  };
  for (let name; name !== 'close';) {
    const call = await next();
    name = call.name;
    await report(await calls[name](call.argument));
  }
}

/** An interface in another process. `call` runs one of the calls above there. */
export function startPeer(options) {
  const child = startChild(peerMain, { options, id: ID });
  const call = (name, argument) => {
    child.tell({ name, argument });
    return child.next();
  };
  return { ...child, call };
}

/** An endpoint of this process that leads to a peer in another. With `paired`, it is endpoint to endpoint. */
export async function connectToPeer(options, { paired = false, peerOptions = options } = {}) {
  const peer = startPeer(peerOptions);
  const iface = testInterface(options);
  const endpoint = paired ? iface.createEndpoint() : iface.connect({ address: await peer.call('address') });
  if (paired) endpoint.connect({ address: await peer.call('pair', endpoint.address) });
  return { peer, iface, endpoint };
}

/** Sends numbered messages to a peer that does not read, until `count` of them wait for room. Gives all the sends. */
export function fillQueue({ iface, endpoint }, count) {
  const sends = [];
  while (endpoint.queued < count) {
    if (sends.length > 100_000) throw new Error('The transport never ran out of room');
    const message = Buffer.alloc(iface.info.limits.active.maxBcopy);
    message.writeUInt32LE(sends.length);
    sends.push(endpoint.sendActive(ID, message));
  }
  return sends;
}

/** Each promise's error code, or `'ok'`. */
export async function outcomes(promises) {
  return (await Promise.allSettled(promises)).map(({ reason }) => reason?.code ?? 'ok');
}
