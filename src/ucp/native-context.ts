import { checkStatus } from '../common/errors.ts';
import { Lease } from '../common/lease.ts';
import * as raw from '../raw/index.ts';
import type { Config } from './config.ts';
import { freeAtThreadEnd } from './exit.ts';

export interface NativeContext {
  readonly handle: raw.ucp_context_h;
  readonly config: Config;
  /** One bit for each memory type that UCX can reach. */
  readonly memoryTypes: number;
  readonly requestSize: number;
  /** Workers and mapped memory hold it. Allocated memory that is still in view outlives a close. */
  readonly lease: Lease;
}

export function openNativeContext(config: Config, remoteMemory: boolean): NativeContext {
  const messages = raw.UCP_FEATURE_TAG | raw.UCP_FEATURE_AM | raw.UCP_FEATURE_STREAM | raw.UCP_FEATURE_WAKEUP;
  const memory = raw.UCP_FEATURE_RMA | raw.UCP_FEATURE_AMO32 | raw.UCP_FEATURE_AMO64;
  const params = raw.ucp_params_t.create({ features: remoteMemory ? messages | memory : messages });
  const out: [raw.ucp_context_h | null] = [null];
  const status = config.use((native) => raw.ucp_init(params, native, out));
  checkStatus(status, 'createContext', 'Check TLS and NET_DEVICES against what `ucx-ts info` lists.');
  const handle = out[0]!;
  const callOff = freeAtThreadEnd('ucp_cleanup', handle);
  const lease = new Lease(() => {
    callOff();
    raw.ucp_cleanup(handle);
  });
  const query = raw.ucp_context_attr_t.create(['memory_types', 'request_size']);
  raw.ucp_context_query(handle, query);
  const { memory_types, request_size } = raw.ucp_context_attr_t.read(query);
  return { handle, config, lease, memoryTypes: Number(memory_types), requestSize: Number(request_size) };
}
