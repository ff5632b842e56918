// Calls that do not go through an exported symbol: function pointers, in both directions.

import koffi, { type TypeObject } from 'koffi';
import { isMainThread } from './ahead.ts';
import { elementChecks, type Element } from './arguments.ts';
import type { ByValue } from './by-value.ts';
import { word } from './inline/words.ts';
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

/** Passes on a size, unless a number cannot hold it. */
export function exact(size: number | bigint): number {
  if (typeof size === 'bigint') throw new RangeError(`The size ${size} is too large for a number`);
  return size;
}

/** The arguments of the calls on the thread pool, which point into them. */
const inUse = new Set<unknown[]>();

/** Calls a function on Node's thread pool. */
export function asynchronous<Result, Given = Result>(
  native: Native,
  args: unknown[],
  convert = (result: Given) => result as unknown as Result,
): Promise<Result> {
  inUse.add(args);
  return new Promise<Result>((resolve, reject) => {
    const done = (error: unknown, result: Given) => {
      if (error) return reject(error);
      // At once, as the next call changes errno.
      resolve(new Promise((converted) => converted(convert(result))));
    };
    (native as Native & { async(...args: unknown[]): void }).async(...args, done);
  }).finally(() => inUse.delete(args));
}

/** A function type. It has a name, which no other copy of this module in the thread gives one. */
export function prototypeOf(result: NativeType, parameters: NativeType[]): TypeObject {
  return koffi.proto(`fn${Math.random().toString(36).slice(2)}`, result, parameters);
}

/** An address shows only when it is called, too late for a worker thread to bind it. A call by name binds nothing. */
function functionAt(address: Pointer | number, prototype: TypeObject): Native {
  if (isMainThread()) return koffi.decode(address, prototype);
  const { name } = prototype;
  const bindsLate = (...args: unknown[]) => koffi.decode(address, prototype).async(...args);
  return Object.assign((...args: unknown[]) => koffi.call(address, name, ...args), { async: bindsLate });
}

export function nativeFunctions(prototype: TypeObject): (address: Pointer | number) => Native {
  const known = new Map<Pointer | number, Native>();
  let last: { address: Pointer | number; native: Native } | undefined;
  return (address) => {
    if (last?.address === address) return last.native;
    const native: Native = known.get(address) ?? functionAt(address, prototype);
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
  const nativeAt = nativeFunctions(prototypeOf(result, parameters));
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

/** koffi's name for a type, or a record that is passed by value. */
type Passed = string | (() => ByValue<Buffer>);

interface Signature {
  result: Passed;
  parameters: Passed[];
  /** The positions of the arguments that must arrive as bigints. */
  wideParameters?: number[];
  wideResult?: boolean;
}

const nativeType = (type: Passed) => (typeof type === 'string' ? type : type().type);

type Conversion = (value: unknown, name: string) => unknown;

const unchanged: Conversion = (value) => value;

/** Checks a value that goes to C. */
function toC(type: Passed): Conversion {
  if (typeof type !== 'string') return (value, name) => type().pack(value, name);
  const element = type.replace('size_t', 'uint64').replace('intptr_t', 'int64');
  return Object.hasOwn(elementChecks, element) ? elementChecks[element as Element] : unchanged;
}

/** Has `fn` get records as records, and return only what fits. */
function withConversions(
  fn: (...args: unknown[]) => unknown,
  { result, parameters }: Signature,
  name: string,
) {
  const [convert, label] = [toC(result), `${name}.return`];
  const called = parameters.every((type) => typeof type === 'string')
    ? fn
    : (...args: unknown[]) =>
        fn(
          ...parameters.map((type, index) =>
            typeof type === 'string' ? args[index] : type().unpack(args[index] as never),
          ),
        );
  return convert === unchanged ? called : (...args: unknown[]) => convert(called(...args), label);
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
  readonly #name: string;
  readonly #signature: Signature;
  #registered: Set<Pointer> | undefined;
  readonly #describe: () => TypeObject;
  #checks: Conversion[] | undefined;
  #nativeAt: ((address: Pointer) => Native) | undefined;

  constructor(library: Library, name: string, signature: Signature) {
    this.#name = name;
    this.#signature = signature;
    this.#describe = library.ahead(() => {
      library.require(name);
      return prototypeOf(nativeType(signature.result), signature.parameters.map(nativeType));
    });
  }

  register(fn: (...args: unknown[]) => unknown): Pointer {
    if (typeof fn !== 'function') {
      throw new TypeError(`${this.#name}.register takes a function, not ${kindOf(fn)}`);
    }
    const relay = withUnsignedArguments(withConversions(fn, this.#signature, this.#name), this.#signature);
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
    const native = (this.#nativeAt ??= nativeFunctions(this.#describe()))(pointer);
    const { result, parameters, wideResult } = this.#signature;
    const checks = (this.#checks ??= parameters.map(toC));
    const value = native<never>(
      ...args.map((each, index) => (checks[index] ?? unchanged)(each, `${this.#name}.arg${index}`)),
    );
    if (typeof result !== 'string') return result().unpack(value);
    if (result === 'size_t' || result === 'intptr_t') return exact(word(value));
    return wideResult ? BigInt(value) : value;
  }
}

export function callback<Address extends Pointer, Fn, Call>(
  library: Library,
  name: string,
  signature: Signature,
): CallbackType<Address, Fn, Call> {
  return new Callback(library, name, signature) as unknown as CallbackType<Address, Fn, Call>;
}
