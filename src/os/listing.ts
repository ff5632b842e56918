import koffi from 'koffi';
import { ahead } from '../ffi/ahead.ts';

const prototype = ahead(() => {
  const onName = koffi.pointer(koffi.proto('void', ['const char *', 'void *']));
  return koffi.proto('int8', ['const char *', onName, 'void *']);
});

/** Collects the names that the C function `list(path, onName, argument)` hands to its callback. */
export function namesListedBy(list: bigint, path: string): string[] {
  const names: string[] = [];
  koffi.call(list, prototype(), path, (name: string) => void names.push(name), null);
  return names;
}
