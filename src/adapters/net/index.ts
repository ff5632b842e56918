/**
 * Sockets, servers and an HTTP agent that are shaped as Node's own, and run over UCX.
 * @module
 */
export { Agent, type AgentOptions } from './agent.ts';
export { createServer, type ListenOptions, Server, type ServerEvents, type ServerOptions } from './server.ts';
export { connect, type ConnectOptions, Socket, type SocketOptions } from './socket.ts';
