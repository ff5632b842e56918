// Merges releases into one set of bindings, with the tables that say how the releases differ.

import { callsIn } from '../body.ts';
import { compareText, fieldPaths } from '../model.ts';
import type { Declaration, Declarations, RecordDeclaration } from '../model.ts';
import type { Target } from '../target.ts';
import { mergeBodies, type Bodies } from './bodies.ts';
import {
  compareLayouts,
  forwardShape,
  isBound,
  layoutShape,
  shapeOfDeclaration,
  type Release,
} from './compare.ts';
import { Families } from './families.ts';

/** A declaration as one release has it. */
export interface Version<D = Declaration> extends Release {
  declaration: D;
}

export interface Bindings {
  target: Target;
  /** Oldest first. */
  releases: string[];
  /** The last form of every name that any release had. */
  declarations: Declarations;
  handWritten: Set<string>;
  /** By header of the newest release: why it is not bound as a whole. */
  leftOut: Record<string, string>;
  /** By name or `record.field`: the first release that the binding fits, unless that is the oldest. */
  since: Record<string, string>;
  /** By name or `record.field`: the first release that lacks it again. */
  removed: Record<string, string>;
  /** The constants that changed: each value, by its first release. */
  values: Map<string, Record<string, string>>;
  /** The records that no single layout describes: each layout, with its first release. */
  layouts: Map<string, Version<RecordDeclaration>[]>;
  /** Of the functions that run in JavaScript, and of those that these call. */
  bodies: Map<string, Bodies>;
  families: Families;
}

/** The first of each run of versions that look alike. */
function distinct<V>(versions: V[], shape: (version: V) => string): V[] {
  return versions.filter((version, index) => index === 0 || shape(version) !== shape(versions[index - 1]!));
}

/** A masked record that only grew is safe as it is. Without a mask, its size may be an array's stride. */
function needsLayouts(name: string, versions: Version<RecordDeclaration>[]): boolean {
  return versions.slice(1).some((next, index) => {
    const old = versions[index]!;
    const changes = compareLayouts(
      name,
      old.declaration,
      next.declaration,
      old.declarations,
      next.declarations,
    );
    return (
      changes.some(({ breaks }) => breaks) ||
      (!next.declaration.mask && next.declaration.size !== old.declaration.size)
    );
  });
}

export function merge(releases: Release[], target: Target, handWritten = new Set<string>()): Bindings {
  const names = releases.map(({ release }) => release);
  const bindings: Omit<Bindings, 'families'> = {
    target,
    releases: names,
    declarations: new Map(),
    handWritten,
    leftOut: releases.at(-1)?.leftOut ?? {},
    since: {},
    removed: {},
    values: new Map(),
    layouts: new Map(),
    bodies: new Map(),
  };

  /** Notes the last unbroken run of releases in which `key` is usable, where it differs from its owner's. */
  const noteSpan = (key: string, usable: Release[], owner?: string) => {
    const fits = names.map((release) => usable.some((each) => each.release === release));
    const last = fits.lastIndexOf(true);
    const since = names[fits.lastIndexOf(false, last) + 1]!;
    const removed = names[last + 1];
    if (since !== (bindings.since[owner ?? ''] ?? names[0])) bindings.since[key] = since;
    if (removed && removed !== bindings.removed[owner ?? '']) bindings.removed[key] = removed;
  };

  const mergeRecord = (name: string, versions: Version<RecordDeclaration>[]) => {
    noteSpan(name, versions);
    const tables = versions.map(({ declaration }) => new Map(fieldPaths(declaration)));
    for (const path of new Set(tables.flatMap((table) => [...table.keys()]))) {
      // A field is of no use before its mask bit exists.
      const needsBit = tables.findLast((table) => table.has(path))?.get(path)?.maskBits;
      const usable = versions.filter((_, index) =>
        needsBit ? tables[index]!.get(path)?.maskBits : tables[index]!.has(path),
      );
      noteSpan(`${name}.${path}`, usable, name);
    }
    if (needsLayouts(name, versions)) {
      bindings.layouts.set(
        name,
        distinct(versions, (version) => layoutShape(version.declaration, version.declarations)),
      );
    }
  };

  const everyName = new Set(releases.toReversed().flatMap(({ declarations }) => [...declarations.keys()]));
  for (const name of everyName) {
    const versions = releases.flatMap((release): Version[] => {
      const declaration = release.declarations.get(name);
      return isBound(declaration) ? [{ ...release, declaration }] : [];
    });
    // A record stays one, even if a later release hides its definition.
    const records = versions.filter(
      (version): version is Version<RecordDeclaration> => version.declaration.kind === 'record',
    );
    const last =
      versions.at(-1)?.declaration.kind === 'opaque' ? (records.at(-1) ?? versions.at(-1)) : versions.at(-1);
    const declaration = last?.declaration ?? releases.at(-1)?.declarations.get(name);
    if (declaration) bindings.declarations.set(name, declaration);
    if (!last) continue;

    const shape = (version: Version) => shapeOfDeclaration(version.declaration, version.declarations);
    if (last.declaration.kind === 'record') {
      mergeRecord(name, records);
    } else if (last.declaration.kind === 'constant') {
      noteSpan(name, versions);
      const values = distinct(
        versions.filter((version) => version.declaration.kind === 'constant'),
        shape,
      );
      const isPerRelease = Object.hasOwn(target.releaseConstants ?? {}, name);
      if (isPerRelease || (values.length > 1 && !target.headerConstants?.test(name))) {
        bindings.values.set(
          name,
          Object.fromEntries(values.map((version) => [version.release, shape(version)])),
        );
      }
    } else {
      const alike = versions.filter((version) => shape(version) === shape(last));
      noteSpan(name, alike);
      const callees = alike.map(
        (version) => version.declaration.kind === 'function' && forwardShape(version.declaration),
      );
      if (last.declaration.kind === 'function' && new Set(callees).size > 1)
        bindings.declarations.set(name, { ...last.declaration, forward: undefined });
    }
  }
  bindings.declarations = new Map(
    [...bindings.declarations].sort(([, a], [, b]) => compareText(a.header, b.header)),
  );
  const translated = new Set(
    [...bindings.declarations].flatMap(([name, each]) =>
      each.kind === 'function' && each.body && !each.forward && !each.isHelper && !handWritten.has(name)
        ? name
        : [],
    ),
  );
  // A Set's iterator also visits what is added along the way.
  for (const name of translated) {
    const versions = releases.flatMap(({ release, declarations }) => {
      const declaration = declarations.get(name);
      return declaration?.kind === 'function' && declaration.body
        ? [{ release, body: declaration.body }]
        : [];
    });
    bindings.bodies.set(name, mergeBodies(versions));
    for (const { body } of versions) for (const callee of callsIn(body)) translated.add(callee);
  }
  return { ...bindings, families: new Families(bindings.declarations, target) };
}
