// The few calls of NVIDIA's driver that allocate, check and copy device memory.

import type { Target } from '../../target.ts';
import { targetOf } from '../defined.ts';

const plain = targetOf(
  { name: 'CUDA', headers: ['cuda.h'], owns: /^cuda\.h$/, library: 'libcuda.so.1' },
  'codegen/targets/cuda/index.ts',
);

export const cuda: Target = {
  ...plain,
  headersRemedy: "Install them (conda-forge's cuda-cudart-dev, whose prefix is the folder in targets/)",
  apiHeaders: /(?!)/,
  allowlist: [
    /^cu(Init|GetErrorString|DeviceGet|DeviceGetCount|DevicePrimaryCtxRetain|CtxGetCurrent|CtxSetCurrent)$/,
    /^cu(MemAlloc|MemFree|MemsetD8Async|MemcpyAsync|PointerGetAttribute|StreamCreate|StreamSynchronize)$/,
    'CUstream_flags',
  ],
  keepsOnlySelected: true,
  loader: { ...plain.loader, remedy: "Install NVIDIA's driver" },
};
