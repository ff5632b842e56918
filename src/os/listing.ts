import koffi from 'koffi';

/** Collects the names that the C function `list(path, onName, argument)` hands to its callback. */
export function namesListedBy(list: bigint, path: string): string[] {
  const onName = koffi.pointer(koffi.proto('void', ['const char *', 'void *']));
  const names: string[] = [];
  const prototype = koffi.proto('int8', ['const char *', onName, 'void *']);
  koffi.call(list, prototype, path, (name: string) => void names.push(name), null);
  return names;
}
