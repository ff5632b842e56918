// Editor help that needs the whole model: which constants go with an enum or a field.

import type { Usage } from '../analyze/families.ts';
import type { Bindings } from '../analyze/index.ts';
import type { Field } from '../model.ts';

const TITLES: Record<Usage['as'], string> = {
  flags: 'Flags',
  positions: 'One bit at the position of each of',
  mask: 'Flags, which `create` sets for the fields that it is given',
  values: 'Values',
  mentioned: 'Constants',
};

const LONGEST_LIST = 50;

function listing({ as, names }: Usage): string | undefined {
  const shown = names.slice(0, LONGEST_LIST).map((name) => `\`${name}\``);
  const more = names.length > LONGEST_LIST ? ` and ${names.length - LONGEST_LIST} more` : '';
  return names.length > 0 ? `${TITLES[as]}: ${shown.join(', ')}${more}.` : undefined;
}

export function enumHelp(name: string, { families }: Bindings): string | undefined {
  return listing({ as: 'values', names: families.membersOf(name) });
}

/** The field as C declares it, the function that it points to, and its constants. */
export function fieldHelp(path: string, field: Field, bindings: Bindings): (string | false | undefined)[] {
  const { type, prototype } = field;
  const named =
    typeof type === 'object' && 'named' in type ? bindings.declarations.get(type.named) : undefined;
  const callback = named?.kind === 'callback' ? named.prototype : undefined;
  const declared = prototype?.includes('(') && callback ? undefined : prototype;
  return [
    [declared, callback].flatMap((text) => (text ? `\`${text}\`` : [])).join(', which is '),
    listing(bindings.families.usageOf(path, field)),
  ];
}
