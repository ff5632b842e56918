// Calls that do not go through an exported symbol: function pointers, in both directions.

import koffi, { type TypeObject } from 'koffi';
import type { Library, Native, NativeType } from './library.ts';
import { checkPointer, kindOf, readAddress, type Pointer } from './pointer.ts';

/** The koffi type of a pointer whose array argument is copied in, and back out. */
export function inout(element: string): NativeType {
  return koffi.inout(koffi.pointer(element));
}

/** koffi gives small 64-bit integers as numbers. This turns those in an out-array into bigints. */
export function widen(values: unknown): void {
  if (Array.isArray(values)) values.forEach((value, index) => (values[index] = BigInt(value)));
}

/** Passes on a `size_t`, unless a number cannot hold it. */
export function exact(size: number | bigint): number {
  if (typeof size === 'bigint') throw new RangeError(`The size ${size} is too large for a number`);
  return size;
}

/** The arguments of the calls on the thread pool, which point into them. */
const inUse = new Set<unknown[]>();

/** Calls a function on Node's thread pool. */
export function asynchronous<Result>(native: Native, args: unknown[]): Promise<Result> {
  inUse.add(args);
  return new Promise<Result>((resolve, reject) => {
    const done = (error: unknown, result: Result) => (error ? reject(error) : resolve(result));
    (native as Native & { async(...args: unknown[]): void }).async(...args, done);
  }).finally(() => inUse.delete(args));
}

function nativeFunctions(prototype: TypeObject): (address: Pointer | number) => Native {
  const known = new Map<Pointer | number, Native>();
  let last: { address: Pointer | number; native: Native } | undefined;
  return (address) => {
    if (last?.address === address) return last.native;
    const native: Native = known.get(address) ?? koffi.decode(address, prototype);
    known.set(address, native);
    last = { address, native };
    return native;
  };
}

/** Finds an object's function in its table of operations. */
export type Forwarder = (object: Pointer | ArrayBufferView | null) => Native;

/** `offsets` lead from the object to the function: at each one lies the pointer to follow. */
export function forwarder(
  library: Library,
  name: string,
  offsets: number[],
  result: NativeType,
  parameters: NativeType[],
): Forwarder {
  library.require(name);
  const nativeAt = nativeFunctions(koffi.proto(result, parameters));
  return (object) => {
    const start = ArrayBuffer.isView(object) ? koffi.address(object) : object;
    checkPointer(start, name);
    let address = Number(start);
    for (const offset of offsets) {
      address = readAddress(address + offset);
      if (address === 0) {
        throw library.error('UNSUPPORTED', `${name} is not supported by this object: its slot is NULL`);
      }
    }
    return nativeAt(address);
  };
}

/** A C function pointer type. `Fn` is a function that C calls; `Call` is one that calls C. */
export interface CallbackType<Address extends Pointer, Fn, Call> {
  /** Makes a C function pointer that lasts until `release`. A process can have 8,192 at once. */
  register(fn: Fn): Address;
  /** Frees what `register` made. C code must not call it afterwards. */
  release(pointer: Address): void;
  /** Calls a function pointer of this type. */
  readonly call: Call;
}

interface Signature {
  result: NativeType;
  parameters: NativeType[];
  /** The positions of the arguments that must arrive as bigints. */
  wideParameters?: number[];
  wideResult?: boolean;
}

/** Gives `fn` its arguments as their types promise: koffi hands a callback every 64-bit integer as a signed one. */
function withUnsignedArguments(
  fn: (...args: unknown[]) => unknown,
  { parameters, wideParameters = [] }: Signature,
) {
  const sizes = parameters.flatMap((type, index) => (type === 'size_t' ? [index] : []));
  if (sizes.length === 0 && wideParameters.length === 0) return fn;
  return (...args: (number | bigint)[]) => {
    for (const index of sizes) {
      const size = args[index]!;
      // Sizes this large, such as SIZE_MAX, only ever mean "no limit".
      if (typeof size === 'bigint' || size < 0) args[index] = Number.MAX_SAFE_INTEGER;
    }
    for (const index of wideParameters) {
      const value = BigInt(args[index]!);
      args[index] = parameters[index] === 'uint64' ? BigInt.asUintN(64, value) : value;
    }
    return fn(...args);
  };
}

class Callback {
  readonly #library: Library;
  readonly #name: string;
  readonly #signature: Signature;
  #registered: Set<Pointer> | undefined;
  #prototype: TypeObject | undefined;
  #nativeAt: ((address: Pointer) => Native) | undefined;

  constructor(library: Library, name: string, signature: Signature) {
    this.#library = library;
    this.#name = name;
    this.#signature = signature;
  }

  register(fn: (...args: unknown[]) => unknown): Pointer {
    if (typeof fn !== 'function') {
      throw new TypeError(`${this.#name}.register takes a function, not ${kindOf(fn)}`);
    }
    const relay = withUnsignedArguments(fn, this.#signature);
    const pointer = koffi.register(relay, koffi.pointer(this.#describe()));
    (this.#registered ??= new Set()).add(pointer);
    return pointer;
  }

  release(pointer: Pointer): void {
    if (!this.#registered?.delete(pointer)) {
      throw new TypeError(`${this.#name}.release takes a pointer from its register, once`);
    }
    koffi.unregister(pointer);
  }

  call(pointer: Pointer, ...args: unknown[]): unknown {
    checkPointer(pointer, `${this.#name}.call`);
    const result = (this.#nativeAt ??= nativeFunctions(this.#describe()))(pointer)<number>(...args);
    return this.#signature.wideResult ? BigInt(result) : result;
  }

  #describe(): TypeObject {
    this.#library.require(this.#name);
    return (this.#prototype ??= koffi.proto(this.#signature.result, this.#signature.parameters));
  }
}

export function callback<Address extends Pointer, Fn, Call>(
  library: Library,
  name: string,
  signature: Signature,
): CallbackType<Address, Fn, Call> {
  return new Callback(library, name, signature) as unknown as CallbackType<Address, Fn, Call>;
}
