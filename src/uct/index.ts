/**
 * One transport at a time, with no protocol on top. Start with `openInterface()`.
 * @module
 */
export type { Bytes } from '../common/bytes.ts';
export { UcxError, type UcxErrorCode } from '../common/errors.ts';
export type { Data, ForeignMemory, MemoryType } from '../common/foreign.ts';
export type { ProgressMode } from '../common/progress/driver.ts';
export type { CloseOptions } from '../common/resource.ts';
export type { Settings } from '../common/settings/settings.ts';
export type { WaitOptions } from '../common/wait.ts';
export type { ActiveHandler, SendActiveOptions } from './active.ts';
export type { ConnectOptions, NativeAddress, NativeKey } from './address.ts';
export { listComponents, listTransports, type TransportFilter } from './discovery.ts';
export { Endpoint } from './endpoint.ts';
export type { ComponentInfo, DeviceInfo, Limits, MemoryDomainInfo, TransportInfo } from './info.ts';
export { Interface, type InterfaceOptions, openInterface } from './interface.ts';
export type { Method, TransferOptions } from './methods.ts';
export { Region } from './region.ts';
export { Remote } from './remote.ts';
export type { AtomicOptions } from '../common/remote-memory.ts';
