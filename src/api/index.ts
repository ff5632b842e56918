/**
 * Messages, tags, active messages, streams, remote memory and atomics. Start with `createWorker()`.
 * @module
 */
export type { Bytes } from '../common/bytes.ts';
export { type PeerName, UcxError, type UcxErrorCode } from '../common/errors.ts';
export type { Data, ForeignMemory, MemoryType } from '../common/foreign.ts';
export type { ProgressMode } from '../common/progress/driver.ts';
export type { AtomicOptions } from '../common/remote-memory.ts';
export type { CloseOptions } from '../common/resource.ts';
export type { Settings } from '../common/settings/settings.ts';
export type { WaitOptions } from '../common/wait.ts';
export { type ActiveHandler, ActiveMessage } from './active.ts';
export type { ConnectOptions } from './connect-options.ts';
export {
  type AllocateOptions,
  Context,
  type ContextOptions,
  createContext,
  createWorker,
  Worker,
} from './context.ts';
export { Endpoint, type EndpointStats } from './endpoint.ts';
export { Listener, type ListenOptions } from './listener.ts';
export type { ReceiveManyOptions, ReceiveOptions, SendActiveOptions, SendTagOptions } from './options.ts';
export { Region, type RegionMemory } from './region.ts';
export { Remote } from './remote.ts';
export type { WorkerStats } from './stats.ts';
export type { ProbeTagOptions, ReceiveTagOptions, WorkerOptions } from './worker.ts';
export type { Secret } from '../session/meeting/admission.ts';
export type { RingMode } from '../session/carriers/carrier.ts';
export type { NativeKey } from '../session/memory/region-key.ts';
export type { TagInfo, TagMessage } from '../ucp/tags/request.ts';
export type { SocketAddress } from '../os/sockaddr.ts';
