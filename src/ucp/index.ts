/**
 * Messages, tags, active messages, streams, remote memory and atomics. Start with `createWorker()`.
 * @module
 */
export type { Bytes } from '../common/bytes.ts';
export { UcxError, type UcxErrorCode } from '../common/errors.ts';
export type { Data, ForeignMemory, MemoryType } from '../common/foreign.ts';
export type { ProgressMode } from '../common/progress/driver.ts';
export type { AtomicOptions } from '../common/remote-memory.ts';
export type { CloseOptions } from '../common/resource.ts';
export type { Settings } from '../common/settings/settings.ts';
export type { WaitOptions } from '../common/wait.ts';
export { type ActiveHandler, ActiveMessage } from './api/active.ts';
export type { ConnectOptions } from './api/connect.ts';
export { Context, type ContextOptions, createContext, createWorker, Worker } from './api/context.ts';
export { Endpoint, type EndpointStats } from './api/endpoint.ts';
export { Listener, type ListenOptions } from './api/listener.ts';
export type { ReceiveManyOptions, ReceiveOptions, SendActiveOptions, SendTagOptions } from './api/options.ts';
export { Region } from './api/region.ts';
export { Remote } from './api/remote.ts';
export type { ProbeTagOptions, ReceiveTagOptions, WorkerOptions } from './api/worker.ts';
export type { RingMode } from './session/carriers/carrier.ts';
export type { NativeKey } from './ops/memory/region-key.ts';
export type { TagInfo, TagMessage } from './ops/tags/request.ts';
export type { SocketAddress } from '../os/sockaddr.ts';
