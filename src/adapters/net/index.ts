/**
 * What `node:net` has, over UCX, and an HTTP agent. The default export has all the names.
 * @module
 */
import { Agent } from './agent.ts';
import * as nodeNames from './node-names.ts';
import { createServer, Server } from './server.ts';
import { connect, Socket } from './socket.ts';

export { Agent, type AgentOptions } from './agent.ts';
export type { OnRead } from './reader.ts';
export { createServer, type ListenOptions, Server, type ServerEvents, type ServerOptions } from './server.ts';
export type { ConnectOptions, SocketOptions } from './socket-options.ts';
export { connect, connect as createConnection, Socket } from './socket.ts';
export * from './node-names.ts';

function callable<Class extends new (...args: never[]) => object>(type: Class): Class {
  return new Proxy(type, {
    // One that is called to set up a subclass's instance must go on throwing.
    apply: (_, self, args) =>
      self instanceof type ? Reflect.apply(type, self, args) : Reflect.construct(type, args),
  });
}

const CallableSocket = callable(Socket);

/** Every name of this module. Its classes also work without `new`, as Node's do, and `Stream` is `Socket`. */
const net = {
  ...nodeNames,
  Agent,
  connect,
  createConnection: connect,
  createServer,
  Server: callable(Server),
  Socket: CallableSocket,
  Stream: CallableSocket,
};

// For `let socket: net.Socket`.
declare namespace net {
  type AddressInfo = nodeNames.AddressInfo;
  type Server = InstanceType<typeof Server>;
  type Socket = InstanceType<typeof Socket>;
}

export default net;
/** What `require()` gives. @internal */
export { net as 'module.exports' };
