// Written by ucx-ts generate. Do not edit.

import * as $ from '../../../src/ffi/index.ts';
import { inout, widen } from '../../../src/ffi/index.ts';
import type { Data, Native, Out, Pointer } from '../../../src/ffi/index.ts';
import { library } from '../library.ts';
import type {
  CUcontext,
  CUdevice,
  CUpointer_attribute,
  CUresult,
  CUstream,
} from './types.ts';

let $cuGetErrorString: Native | undefined;
const $cuGetErrorString$bind = /* @__PURE__ */ library.ahead(() => library.func('cuGetErrorString', 'uint32', ['uint32', inout('void *')]));

/** `CUresult cuGetErrorString(CUresult error, const char **pStr)`, from `cuda.h`. */
export function cuGetErrorString(error: CUresult, pStr: Out<string | Pointer | null>): CUresult {
  $cuGetErrorString ??= $cuGetErrorString$bind();
  return $cuGetErrorString($.uint32(error, 'cuGetErrorString.error'), $.elements(pStr, 'pointer', 1, 'cuGetErrorString.pStr'));
}

let $cuInit: Native | undefined;
const $cuInit$bind = /* @__PURE__ */ library.ahead(() => library.func('cuInit', 'uint32', ['uint32']));

/** `CUresult cuInit(unsigned int Flags)`, from `cuda.h`. */
export function cuInit(Flags: number): CUresult {
  $cuInit ??= $cuInit$bind();
  return $cuInit($.uint32(Flags, 'cuInit.Flags'));
}

let $cuDeviceGet: Native | undefined;
const $cuDeviceGet$bind = /* @__PURE__ */ library.ahead(() => library.func('cuDeviceGet', 'uint32', [inout('int32'), 'int32']));

/** `CUresult cuDeviceGet(CUdevice *device, int ordinal)`, from `cuda.h`. */
export function cuDeviceGet(device: Out<CUdevice>, ordinal: number): CUresult {
  $cuDeviceGet ??= $cuDeviceGet$bind();
  return $cuDeviceGet($.elements(device, 'int32', 1, 'cuDeviceGet.device'), $.int32(ordinal, 'cuDeviceGet.ordinal'));
}

let $cuDeviceGetCount: Native | undefined;
const $cuDeviceGetCount$bind = /* @__PURE__ */ library.ahead(() => library.func('cuDeviceGetCount', 'uint32', [inout('int32')]));

/** `CUresult cuDeviceGetCount(int *count)`, from `cuda.h`. */
export function cuDeviceGetCount(count: Out<number>): CUresult {
  $cuDeviceGetCount ??= $cuDeviceGetCount$bind();
  return $cuDeviceGetCount($.elements(count, 'int32', 1, 'cuDeviceGetCount.count'));
}

let $cuDevicePrimaryCtxRetain: Native | undefined;
const $cuDevicePrimaryCtxRetain$bind = /* @__PURE__ */ library.ahead(() => library.func('cuDevicePrimaryCtxRetain', 'uint32', [inout('void *'), 'int32']));

/** `CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev)`, from `cuda.h`. */
export function cuDevicePrimaryCtxRetain(pctx: Out<CUcontext | null>, dev: CUdevice): CUresult {
  $cuDevicePrimaryCtxRetain ??= $cuDevicePrimaryCtxRetain$bind();
  return $cuDevicePrimaryCtxRetain($.elements(pctx, 'pointer', 1, 'cuDevicePrimaryCtxRetain.pctx'), $.int32(dev, 'cuDevicePrimaryCtxRetain.dev'));
}

let $cuCtxSetCurrent: Native | undefined;
const $cuCtxSetCurrent$bind = /* @__PURE__ */ library.ahead(() => library.func('cuCtxSetCurrent', 'uint32', ['uintptr_t']));

/** `CUresult cuCtxSetCurrent(CUcontext ctx)`, from `cuda.h`. */
export function cuCtxSetCurrent(ctx: CUcontext): CUresult {
  $cuCtxSetCurrent ??= $cuCtxSetCurrent$bind();
  return $cuCtxSetCurrent(ctx);
}

let $cuCtxGetCurrent: Native | undefined;
const $cuCtxGetCurrent$bind = /* @__PURE__ */ library.ahead(() => library.func('cuCtxGetCurrent', 'uint32', [inout('void *')]));

/** `CUresult cuCtxGetCurrent(CUcontext *pctx)`, from `cuda.h`. */
export function cuCtxGetCurrent(pctx: Out<CUcontext | null>): CUresult {
  $cuCtxGetCurrent ??= $cuCtxGetCurrent$bind();
  return $cuCtxGetCurrent($.elements(pctx, 'pointer', 1, 'cuCtxGetCurrent.pctx'));
}

let $cuMemcpyAsync: Native | undefined;
const $cuMemcpyAsync$bind = /* @__PURE__ */ library.ahead(() => library.func('cuMemcpyAsync', 'uint32', ['uint64', 'uint64', 'size_t', 'uintptr_t']));

/** `CUresult cuMemcpyAsync(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount, CUstream hStream)`, from `cuda.h`. */
export function cuMemcpyAsync(dst: number | bigint, src: number | bigint, ByteCount: number | bigint, hStream: CUstream | null): CUresult {
  $cuMemcpyAsync ??= $cuMemcpyAsync$bind();
  return $cuMemcpyAsync($.uint64(dst, 'cuMemcpyAsync.dst'), $.uint64(src, 'cuMemcpyAsync.src'), $.uint64(ByteCount, 'cuMemcpyAsync.ByteCount'), hStream ?? 0);
}

let $cuMemsetD8Async: Native | undefined;
const $cuMemsetD8Async$bind = /* @__PURE__ */ library.ahead(() => library.func('cuMemsetD8Async', 'uint32', ['uint64', 'uint8', 'size_t', 'uintptr_t']));

/** `CUresult cuMemsetD8Async(CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream hStream)`, from `cuda.h`. */
export function cuMemsetD8Async(dstDevice: number | bigint, uc: number, N: number | bigint, hStream: CUstream | null): CUresult {
  $cuMemsetD8Async ??= $cuMemsetD8Async$bind();
  return $cuMemsetD8Async($.uint64(dstDevice, 'cuMemsetD8Async.dstDevice'), $.uint8(uc, 'cuMemsetD8Async.uc'), $.uint64(N, 'cuMemsetD8Async.N'), hStream ?? 0);
}

let $cuPointerGetAttribute: Native | undefined;
const $cuPointerGetAttribute$bind = /* @__PURE__ */ library.ahead(() => library.func('cuPointerGetAttribute', 'uint32', ['void *', 'uint32', 'uint64']));

/** `CUresult cuPointerGetAttribute(void *data, CUpointer_attribute attribute, CUdeviceptr ptr)`, from `cuda.h`. */
export function cuPointerGetAttribute(data: Data, attribute: CUpointer_attribute, ptr: number | bigint): CUresult {
  $cuPointerGetAttribute ??= $cuPointerGetAttribute$bind();
  return $cuPointerGetAttribute(data, $.uint32(attribute, 'cuPointerGetAttribute.attribute'), $.uint64(ptr, 'cuPointerGetAttribute.ptr'));
}

let $cuStreamCreate: Native | undefined;
const $cuStreamCreate$bind = /* @__PURE__ */ library.ahead(() => library.func('cuStreamCreate', 'uint32', [inout('void *'), 'uint32']));

/** `CUresult cuStreamCreate(CUstream *phStream, unsigned int Flags)`, from `cuda.h`. */
export function cuStreamCreate(phStream: Out<CUstream | null>, Flags: number): CUresult {
  $cuStreamCreate ??= $cuStreamCreate$bind();
  return $cuStreamCreate($.elements(phStream, 'pointer', 1, 'cuStreamCreate.phStream'), $.uint32(Flags, 'cuStreamCreate.Flags'));
}

let $cuStreamSynchronize: Native | undefined;
const $cuStreamSynchronize$bind = /* @__PURE__ */ library.ahead(() => library.func('cuStreamSynchronize', 'uint32', ['uintptr_t']));

/** `CUresult cuStreamSynchronize(CUstream hStream)`, from `cuda.h`. */
export function cuStreamSynchronize(hStream: CUstream): CUresult {
  $cuStreamSynchronize ??= $cuStreamSynchronize$bind();
  return $cuStreamSynchronize(hStream);
}

let $cuMemAlloc: Native | undefined;
const $cuMemAlloc$bind = /* @__PURE__ */ library.ahead(() => library.func('cuMemAlloc', 'uint32', [inout('uint64'), 'size_t']));

/** `CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize)`, from `cuda.h`. */
export function cuMemAlloc(dptr: Out<number | bigint>, bytesize: number | bigint): CUresult {
  $cuMemAlloc ??= $cuMemAlloc$bind();
  const $$result: CUresult = $cuMemAlloc($.elements(dptr, 'uint64', 1, 'cuMemAlloc.dptr'), $.uint64(bytesize, 'cuMemAlloc.bytesize'));
  widen(dptr);
  return $$result;
}

let $cuMemFree: Native | undefined;
const $cuMemFree$bind = /* @__PURE__ */ library.ahead(() => library.func('cuMemFree', 'uint32', ['uint64']));

/** `CUresult cuMemFree(CUdeviceptr dptr)`, from `cuda.h`. */
export function cuMemFree(dptr: number | bigint): CUresult {
  $cuMemFree ??= $cuMemFree$bind();
  return $cuMemFree($.uint64(dptr, 'cuMemFree.dptr'));
}
