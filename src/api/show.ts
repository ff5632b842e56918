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
