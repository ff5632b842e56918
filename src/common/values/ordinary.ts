// Tells the instances that travel as their properties from those that would arrive emptied.

interface Traits {
  /** Node clones or transfers it by a hook of its own, as it does a `BlockList`. */
  readonly hasNodeHook: boolean;
  /** It has a getter or a tag, and so a state that its properties may not hold, as a `URL` has. */
  readonly showsState: boolean;
  /** Whether `structuredClone` has made a plain object of an instance. */
  clonesAsPlain?: boolean;
}

const traitsByPrototype = new WeakMap<object, Traits>();

/** `Object.prototype`, of any realm, has a getter that says nothing about a class. */
function isRoot(prototype: object | null): boolean {
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function traitsOf(prototype: object): Traits {
  let traits = traitsByPrototype.get(prototype);
  if (traits !== undefined) return traits;
  let hasNodeHook = false;
  let showsState = false;
  for (let level = prototype; !isRoot(level); level = Object.getPrototypeOf(level) as object) {
    for (const key of Reflect.ownKeys(level)) {
      hasNodeHook ||= typeof key === 'symbol' && /^messaging_(clone|transfer)_symbol$/.test(key.description!);
      showsState ||= key === Symbol.toStringTag || 'get' in Object.getOwnPropertyDescriptor(level, key)!;
    }
  }
  traitsByPrototype.set(prototype, (traits = { hasNodeHook, showsState }));
  return traits;
}

function clonesAsPlain(value: object): boolean {
  try {
    return isRoot(Object.getPrototypeOf(structuredClone(value)) as object);
  } catch {
    return false;
  }
}

/** For an object that is of no type that the format has. */
export function isOrdinary(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (prototype === null) return Symbol.toStringTag in value ? clonesAsPlain(value) : true;
  const traits = traitsOf(prototype);
  if (traits.hasNodeHook) return false;
  const isEmpty = Object.keys(value).length === 0;
  if (isEmpty && traits.showsState) return false;
  if (!isEmpty && !(Symbol.toStringTag in value)) return true;
  // Only V8 knows which objects have internal slots.
  return (traits.clonesAsPlain ||= clonesAsPlain(value));
}
