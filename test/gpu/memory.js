// Reaches device memory through the driver alone, so that ucx-ts does not check its own copies.
import koffi from 'koffi';

const driver = koffi.load('libcuda.so.1');

function bind(prototype) {
  const call = driver.func(`int ${prototype}`);
  return (...args) => {
    const result = call(...args);
    if (result !== 0) throw new Error(`${prototype} gave ${result}`);
  };
}

const copy = bind('cuMemcpy(void *, void *, size_t)');
const synchronize = bind('cuCtxSynchronize()');
const memoryInfo = bind('cuMemGetInfo_v2(void *, void *)');

/** A region on the GPU with those bytes, or with that many zeroes. */
export function onGpu({ context }, content) {
  const region = context.allocate(content.length ?? content, { memoryType: 'cuda' });
  if (content.length) write(region.memory, content);
  return region;
}

export function write({ pointer }, bytes) {
  copy(pointer, bytes, bytes.length);
  synchronize();
}

export function read({ pointer, length }) {
  const bytes = Buffer.alloc(length);
  copy(bytes, pointer, length);
  return bytes;
}

export const part = (memory, at, length) => ({ ...memory, pointer: memory.pointer + BigInt(at), length });

export function freeBytes() {
  const [free, total] = [new BigUint64Array(1), new BigUint64Array(1)];
  memoryInfo(free, total);
  return Number(free[0]);
}
