// What the parsers of the single constructs share: whose declaration a cursor is, and what it is called.

import { existsSync, realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { CursorKind, descendants, TypeKind, type Cursor } from '../clang/ast.ts';
import type { Declaration, Declarations } from '../model.ts';
import type { TypedVariadic } from '../target.ts';

export interface Sources {
  /** The C text to parse: `#include` lines, for the most part. */
  entry: string;
  /** The folders that hold the library's headers, in the order of search. */
  roots: string[];
  /** Matches the library's headers, as `#include` lines name them. */
  owns: RegExp;
  /** Structs of the system's headers that are bound like the library's own. */
  systemRecords: string[];
  /** Whether the other structs of the system that the API mentions are bound too. */
  bindsForeignRecords?: boolean | undefined;
  /** More flags for clang. */
  flags?: string[] | undefined;
  variadics?: Readonly<Record<string, TypedVariadic>> | undefined;
  /** Whether to keep the headers' comments. */
  docs: boolean;
}

export const isTagged = ({ kind }: Cursor): boolean =>
  kind === CursorKind.Struct || kind === CursorKind.Union || kind === CursorKind.Enum;

/** The C names in a sentence such as "@deprecated Use @ref a_b with the flag @ref C_D instead." */
function successorsIn(comment: string, own: string): string[] {
  const text = comment.replaceAll(/\n\s*(\*(?!\/)|\/\/+)?/g, ' ');
  const sentence =
    /deprecated\W+(?:use|replaced by)\b(.*?)(?:\.(?:\s|$)|[@\\](?:brief|ingroup|param)|$)/i.exec(text)?.[1];
  return [...new Set(sentence?.match(/\w+_\w+/g))].filter((name) => name !== own);
}

const ordinaryKinds: number[] = [CursorKind.Function, CursorKind.Variable, CursorKind.Typedef];

export class Scope {
  readonly declarations: Declarations = new Map();
  readonly sources: Sources;
  /** The top-level cursors in the library's own headers. */
  readonly cursors: Cursor[];
  /** The inline functions of other headers that are called, by name. */
  readonly helpers = new Map<string, Cursor>();
  readonly #shadowing: Set<string>;
  /** The names of records that have only a typedef of a pointer to them. */
  readonly #pointees = new Map<bigint, string>();
  readonly #roots: string[];
  readonly #headers = new Map<string, string | undefined>();
  /** The first typedef of each struct, union and enum. */
  readonly #typedefs = new Map<bigint, Cursor>();
  readonly #ordinaryNames = new Set<string>();
  /** By tag and by typedef. */
  readonly #enums = new Map<string, Cursor>();

  constructor(sources: Sources, cursors: Cursor[], shadowing = new Set<string>()) {
    this.#shadowing = shadowing;
    this.sources = sources;
    // clang knows a link to one of the system's folders by that folder's name.
    this.#roots = sources.roots.flatMap((root) => (existsSync(root) ? [root, realpathSync(root)] : []));
    this.cursors = cursors.filter((cursor) => this.headerOf(cursor));
    for (const cursor of this.cursors) {
      if (cursor.kind === CursorKind.Typedef) {
        const { kind, declaration } = cursor.aliasedType;
        const namesTag = kind === TypeKind.Record || kind === TypeKind.Enum;
        if (namesTag && !this.#typedefs.has(declaration.id)) this.#typedefs.set(declaration.id, cursor);
      }
      if (ordinaryKinds.includes(cursor.kind)) this.#ordinaryNames.add(cursor.name);
      const enums = isTagged(cursor)
        ? descendants(cursor).filter(({ kind }) => kind === CursorKind.EnumConstant)
        : [];
      for (const { name } of enums) this.#ordinaryNames.add(name);
    }
    for (const typedef of this.cursors.filter(({ kind }) => kind === CursorKind.Typedef)) {
      const { pointee } = typedef.aliasedType;
      if (pointee.kind === TypeKind.Record && !this.nameOf(pointee.declaration))
        this.#pointees.set(
          pointee.declaration.id,
          this.unused(`${keywordOf(pointee.declaration)}_${typedef.name}`),
        );
    }
    for (const cursor of this.cursors.filter(({ kind }) => kind === CursorKind.Enum)) {
      for (const name of [cursor.name, this.nameOf(cursor)]) if (name) this.#enums.set(name, cursor);
    }
  }

  /** How an `#include` line names a file, if that is one of the library's headers. */
  headerAt(file: string): string | undefined {
    if (!this.#headers.has(file)) {
      const paths = file.startsWith('/') ? this.#roots.map((root) => relative(root, file)) : [];
      this.#headers.set(
        file,
        paths.find((path) => !path.startsWith('../') && this.sources.owns.test(path)),
      );
    }
    return this.#headers.get(file);
  }

  headerOf(cursor: Cursor): string | undefined {
    return this.headerAt(cursor.place.file);
  }

  typedefOf(tagged: Cursor): Cursor | undefined {
    return this.#typedefs.get(tagged.id);
  }

  /** A struct, union or enum goes by its typedef, else by its tag. Empty if it has neither. */
  nameOf(tagged: Cursor): string {
    const typedef = this.typedefOf(tagged);
    if (typedef) return typedef.name;
    if (!tagged.name) return this.#pointees.get(tagged.id) ?? '';
    // C keeps tags apart from other names, and a module's exports do not.
    let name = this.#ordinaryNames.has(tagged.name) ? `${keywordOf(tagged)}_${tagged.name}` : tagged.name;
    while (this.#ordinaryNames.has(name)) name += '_';
    return name;
  }

  /** How C code names a struct or union. Empty if it cannot. */
  spellingOf(tagged: Cursor): string {
    // libclang gives a record without a tag the name of its typedef.
    const isTag = tagged.name && tagged.type.spelling !== tagged.name;
    return this.typedefOf(tagged)?.name ?? (isTag ? `${keywordOf(tagged)} ${tagged.name}` : tagged.name);
  }

  /** A name for what has none in C, which is not one that the headers use. */
  unused(wanted: string): string {
    const isTaken = this.#ordinaryNames.has(wanted) || this.#shadowing.has(wanted);
    return isTaken ? this.unused(`${wanted}_`) : wanted;
  }

  /** Whether C code that uses this name gets a macro. */
  isShadowed(name: string): boolean {
    return this.#shadowing.has(name);
  }

  /** The name that a function is bound under. Behind a macro, it may be an older one that is kept for old programs. */
  functionName(name: string): string {
    return this.isShadowed(name) ? this.unused(`${name}_symbol`) : name;
  }

  /** The same for an inline function that another calls, which may be in any header. */
  inlineName(definition: Cursor): string {
    const name = this.functionName(definition.name);
    if (!this.headerOf(definition) && !this.#ordinaryNames.has(definition.name) && !this.helpers.has(name))
      this.helpers.set(name, definition);
    return name;
  }

  docOf(...cursors: (Cursor | undefined)[]): { doc?: string } {
    const doc = this.sources.docs ? cursors.map((cursor) => cursor?.comment).find(Boolean) : undefined;
    return doc ? { doc } : {};
  }

  /** The enums that the comment of an integer field names, which is how C says what its flags are. */
  enumsMentionedBy(field: Cursor): { mentions?: string[] } {
    const { kind } = field.type.canonical;
    if (kind < TypeKind.FirstUnsigned || kind > TypeKind.LastSigned) return {};
    const found = (field.comment.match(/\w+_\w+/g) ?? []).flatMap((word) => this.#enums.get(word) ?? []);
    return found.length > 0 ? { mentions: [...new Set(found.map((each) => this.nameOf(each)))] } : {};
  }

  /** What every declaration has. */
  common(
    cursor: Cursor,
    typedef?: Cursor,
  ): Pick<Declaration, 'header' | 'deprecated' | 'successors' | 'doc'> {
    const deprecated = cursor.isDeprecated || /[@\\]deprecated/.test(cursor.comment);
    const successors = deprecated ? successorsIn(cursor.comment, cursor.name) : [];
    return {
      header: this.headerOf(cursor) ?? 'system',
      ...(deprecated && { deprecated }),
      ...(successors.length > 0 && { successors }),
      ...this.docOf(cursor, typedef),
    };
  }

  skip(cursor: Cursor, reason: string): void {
    this.declarations.set(cursor.name, { kind: 'skipped', header: this.common(cursor).header, reason });
  }
}

export function keywordOf({ kind }: Cursor): string {
  if (kind === CursorKind.Enum) return 'enum';
  return kind === CursorKind.Union ? 'union' : 'struct';
}
