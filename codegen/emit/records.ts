import { maskOf } from '../analyze/masks.ts';
import { resolve } from '../model.ts';
import type {
  AddressDeclaration,
  CType,
  Declarations,
  Field,
  Layout,
  RecordDeclaration,
  VariableDeclaration,
} from '../model.ts';
import { docsOf, fieldComment } from './docs.ts';
import { block, identifier, key, PURE, quote, type Module } from './module.ts';
import {
  inputType,
  is64Bit,
  isPointer,
  ofFamilies,
  outputType,
  passingIn,
  passingOf,
  valueType,
} from './types.ts';

type Direction = 'read' | 'create';

/** What a type holds in place, if it is not a scalar or a pointer. */
function aggregateOf(written: CType, declarations: Declarations) {
  const type = resolve(written, declarations);
  if (typeof type === 'string' || isPointer(type)) return undefined;
  if ('bytes' in type) return { array: 'uint8', length: type.bytes } satisfies CType;
  return 'named' in type && declarations.get(type.named)?.kind === 'callback' ? undefined : type;
}

function foreignRecord(name: string, declarations: Declarations): RecordDeclaration | undefined {
  const record = declarations.get(name);
  return record?.kind === 'record' && record.isForeign ? record : undefined;
}

/** Whether all the fields start at the same bit, as a union's do. */
const isUnion = (fields: Field[]) =>
  fields.length > 1 &&
  fields.every(({ offset, bits, type }) => offset === 0 && !bits?.[0] && !isEmptyArray(type));

const isEmptyArray = (type: CType) => typeof type === 'object' && 'array' in type && type.length === 0;

function isChars(written: CType, declarations: Declarations): boolean {
  const type = resolve(written, declarations);
  return isPointer(type) && resolve(type.pointer, declarations) === 'char';
}

function isFlexible({ type }: Field, declarations: Declarations): boolean {
  const aggregate = aggregateOf(type, declarations);
  return aggregate !== undefined && 'array' in aggregate && aggregate.length === 0;
}

/** The TypeScript type of a value in memory. */
export function storedType(module: Module, type: CType, direction: Direction, path: string): string {
  const { declarations } = module.bindings;
  const aggregate = aggregateOf(type, declarations);
  const reading = direction === 'read';
  if (!aggregate) {
    const passing = passingIn(module, type);
    if (!reading)
      return isChars(type, declarations)
        ? `string | ${module.runtimeType('Data')}`
        : inputType(module, type, false);
    // A size in memory can be SIZE_MAX.
    return passing.as === 'scalar' && is64Bit(passing.scalar) ? 'bigint' : outputType(module, type);
  }
  if ('record' in aggregate) return fieldsType(module, aggregate.record.fields, direction, path);
  if ('named' in aggregate) {
    const name = module.use(aggregate.named, true);
    const isForeign = foreignRecord(aggregate.named, declarations) !== undefined;
    if (!reading)
      return `${module.runtimeType('InitOf', `typeof ${name}`)} | ${isForeign ? 'readonly number[] | ArrayBufferView' : name}`;
    const fields = module.runtimeType('FieldsOf', `typeof ${name}`);
    return isForeign ? `Buffer & ${module.global('Omit')}<${fields}, keyof Buffer>` : fields;
  }
  const element = resolve(aggregate.array, declarations);
  if (element === 'char') return reading ? 'string' : 'string | ArrayBufferView';
  if (element === 'uint8' && reading) return 'Buffer';
  const items = storedType(module, aggregate.array, direction, `${path}[]`);
  return reading
    ? `${module.global('Array')}<${items}>`
    : `${module.global('ReadonlyArray')}<${items}> | ArrayBufferView`;
}

function fieldsType(module: Module, fields: Field[], direction: Direction, path: string): string {
  const { declarations, families } = module.bindings;
  const members = fields
    .filter((field) => direction === 'create' || !isFlexible(field, declarations))
    .map((field) => {
      const { name, type } = field;
      const comment = fieldComment(`${path}.${name}`, field, module.bindings);
      const isInteger = passingIn(module, type).as === 'scalar';
      const plain = storedType(module, type, direction, `${path}.${name}`);
      const stored = ofFamilies(
        module,
        isInteger ? families.familiesOf(`${path}.${name}`, field) : [],
        plain,
      );
      if (direction === 'read') return `${comment}${name}: ${stored}`;
      // Every object has a member of such a name, so one that leaves the field out must still fit.
      const inherited =
        name in Object.prototype && !name.startsWith('__')
          ? ` | ${module.global('Object')}[${quote(name)}]`
          : '';
      return `${comment}${name}?: ${stored}${inherited}`;
    });
  if (members.length === 0) return `${module.global('Record')}<never, never>`;
  return direction === 'create' && isUnion(fields)
    ? `${module.helperType('OneOf')}<${block(members, ';')}>`
    : block(members, ';');
}

/** The run time's description of a type, by the aliases of one release. */
function describe(module: Module, type: CType, declarations: Declarations): string {
  const aggregate = aggregateOf(type, declarations);
  if (aggregate) {
    if ('named' in aggregate) {
      const [name, foreign] = [
        module.use(aggregate.named, true),
        foreignRecord(aggregate.named, declarations),
      ];
      return foreign ? `{ element: 'uint8', length: ${foreign.size}, holds: ${name} }` : name;
    }
    if ('record' in aggregate) return describeLayout(module, aggregate.record, declarations);
    return `{ element: ${describe(module, aggregate.array, declarations)}, length: ${aggregate.length} }`;
  }
  const passing = passingOf(type, declarations);
  if (passing.as === 'scalar')
    return quote(passing.scalar.replace('ssize', 'int64').replace('size', 'uint64'));
  if (passing.as === 'string') return quote('string');
  return quote(isChars(type, declarations) ? 'chars' : 'pointer');
}

function describeLayout(
  module: Module,
  layout: Layout,
  declarations: Declarations,
  absent: string[] = [],
): string {
  const fields = layout.fields.map((field) => {
    const mask = maskOf(field, declarations);
    const properties = [
      `offset: ${field.offset}`,
      `type: ${describe(module, field.type, declarations)}`,
      ...(field.bits ? [`bits: [${field.bits.join(', ')}]`] : []),
      ...(mask ? [`mask: 0x${mask.toString(16)}`] : []),
    ];
    // TypeScript expects such a name to hold what every object has there.
    const cast =
      field.name in Object.prototype ? ` as ${module.runtimeType('Layout')}['fields'][string]` : '';
    return `${key(field.name)}: { ${properties.join(', ')} }${cast}`;
  });
  return block([
    `size: ${layout.size}`,
    `align: ${layout.align}`,
    ...(layout.mask ? [`mask: ${quote(layout.mask)}`] : []),
    `fields: ${block(fields)}`,
    ...(absent.length > 0 ? [`absent: [${absent.map(quote).join(', ')}]`] : []),
  ]);
}

/** A record's tag, then those of the records that it extends. */
function lineageOf(module: Module, record: RecordDeclaration): string[] {
  const { declarations, target } = module.bindings;
  const [first] = record.fields;
  const base = first && first.name === target.baseField ? aggregateOf(first.type, declarations) : undefined;
  const parent = base && 'named' in base ? declarations.get(base.named) : undefined;
  return [record.tag, ...(parent?.kind === 'record' ? lineageOf(module, parent) : [])];
}

export function emitRecord(module: Module, name: string, record: RecordDeclaration): void {
  const { declarations, layouts } = module.bindings;
  const versions = layouts.get(name);
  const everyField = [record, ...(versions ?? []).toReversed().map(({ declaration }) => declaration)].flatMap(
    ({ fields }) => fields,
  );
  const fields = everyField.filter(
    (field, index) => everyField.findIndex((each) => each.name === field.name) === index,
  );
  const choices = versions?.map(({ release, declaration, declarations: own }) => {
    const absent = fields
      .map((field) => field.name)
      .filter((each) => !declaration.fields.some((field) => field.name === each));
    return `${key(release)}: ${describeLayout(module, declaration, own, absent)}`;
  });
  const layout = choices
    ? `library.pick<${module.runtimeType('Layout')}>(${block(choices)})`
    : `(${describeLayout(module, record, declarations)})`;

  const flexible = fields
    .filter((field) => isFlexible(field, declarations))
    .map((field) => quote(field.name));
  const bits = fields.flatMap((field) =>
    field.maskBits ? `${field.name}: ${field.maskBits.map(quote).join(' | ')}` : [],
  );
  const typeArguments = [
    identifier(name),
    fieldsType(module, fields, 'read', name),
    fieldsType(module, fields, 'create', name),
    ...(flexible.length > 0 || bits.length > 0 ? [flexible.join(' | ') || 'never'] : []),
    ...(bits.length > 0 ? [block(bits, ';')] : []),
  ];
  const note = versions && 'Its layout differs between releases, so any use of it loads the library.';
  module.exportType(name, module.runtimeType('Struct', lineageOf(module, record).map(quote).join(' | ')));
  module.exportValue(
    name,
    `${PURE} ${module.runtime('record')}(${module.library()}, ${quote(name)}, () => ${layout})`,
    {
      type: module.runtimeType('RecordType', ...typeArguments),
      docs: docsOf(name, record, module.bindings, note),
    },
  );
}

export function emitVariable(module: Module, name: string, variable: VariableDeclaration): void {
  const { declarations } = module.bindings;
  const aggregate = aggregateOf(variable.type, declarations);
  const element = aggregate && 'array' in aggregate ? aggregate.array : variable.type;
  const inner = aggregateOf(element, declarations);
  // Only the address of an opaque variable is of use.
  const isOpaque = inner && 'named' in inner && declarations.get(inner.named)?.kind === 'opaque';
  const type: CType = isOpaque ? { bytes: 0 } : element;
  const description = `() => (${describe(module, type, declarations)})`;
  module.exportValue(
    name,
    `${PURE} ${module.runtime('variable')}(${module.library()}, ${quote(name)}, ${description})`,
    {
      type: module.runtimeType('Variable', storedType(module, type, 'read', name)),
      docs: docsOf(name, variable, module.bindings),
    },
  );
}

export function emitAddress(module: Module, name: string, address: AddressDeclaration): void {
  const value = `${module.library()}.findSymbol(${quote(address.symbol)}) as ${valueType(module, address.type)}`;
  const note = `The address of \`${address.symbol}\`. Importing it loads the library.`;
  module.exportValue(name, value, { docs: docsOf(name, address, module.bindings, note) });
}

/** The type that a typedef names. */
export function aliasedType(module: Module, name: string, type: CType): string | undefined {
  const aggregate = aggregateOf(type, module.bindings.declarations);
  return aggregate && !('named' in aggregate) ? storedType(module, type, 'read', name) : undefined;
}
