import { inspect, type InspectOptions } from 'node:util';

/** For `util.inspect`: the fields that are set, with the handle in hex. */
export function describe(
  name: string,
  fields: { handle: bigint | undefined; [name: string]: unknown },
  options: InspectOptions,
): string {
  const handle = fields.handle && { [inspect.custom]: () => `0x${fields.handle!.toString(16)}` };
  const shown = Object.entries({ ...fields, handle }).filter(([, value]) => value !== undefined);
  return `${name} ${inspect(Object.fromEntries(shown), options)}`;
}

/** Leaves out the counts and lists that say nothing. */
export function withoutZeroes(fields: object): object {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== 0 && value.length !== 0));
}
