/**
 * Moves blocks of memory to and from NIXL's agents, as in vLLM and Dynamo. Start with `createAgent()`.
 * @module
 */
export { Agent, type AgentOptions, createAgent, type MetadataOptions } from './agent.ts';
export type { AddPeerOptions, RegisterOptions } from './agent.ts';
export { type Block, BlockList, type Blocks } from './blocks.ts';
export { Peer, type TransferOptions } from './peer.ts';
export type { Notification, RegionInfo } from './wire.ts';
