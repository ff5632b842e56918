// The collectives that compute.

import * as ucc from '../raw/ucc.ts';
import type { Steps } from './calls.ts';
import { bytesOf, operationOn, shapeOf, type Elements, type GroupData } from './elements.ts';
import type { AnyOptions } from './options.ts';
import {
  apartFrom,
  checkedInto,
  confirm,
  describe,
  inParts,
  partsOf,
  rootOf,
  sourceOf,
  targetOf,
  typed,
  WIDE_TABLES,
} from './plan.ts';
import type { Plan, Setting } from './plan.ts';
import type { Reusable } from './ucc/request.ts';
import type { Team } from './ucc/team.ts';

/** Up to this size, copying to and from a persistent request costs less than making a request. */
const REUSE_BYTES = 2048;

function resultOf(setting: Setting, source: Elements, options: AnyOptions): Elements {
  const isInPlace = options.into === undefined || options.into === source.data;
  return isInPlace ? source : checkedInto(setting, source, options, source.count)!;
}

function buffersOf(source: Elements, target: Elements) {
  const isInPlace = source === target;
  return {
    flags: isInPlace ? ucc.UCC_COLL_ARGS_FLAG_IN_PLACE : 0,
    src: typed(isInPlace ? source : apartFrom(target, source)),
    dst: typed(target),
  };
}

function reusableAllreduce(team: Team, source: Elements, op: number): Reusable {
  const key = shapeOf(source.element, source.count, op);
  const found = team.find(key);
  if (found) return found;
  const memory = new source.element.Array(source.count);
  const buffer = typed({ ...source, start: memory });
  const flags = ucc.UCC_COLL_ARGS_FLAG_IN_PLACE | ucc.UCC_COLL_ARGS_FLAG_PERSISTENT;
  const request = team.prepare(
    { coll_type: ucc.UCC_COLL_TYPE_ALLREDUCE, op, flags, src: buffer, dst: buffer },
    source.bytes,
  );
  return team.keep(key, { request, memory });
}

const asBytes = (array: NodeJS.TypedArray) => new Uint8Array(array.buffer);

function* allreduceSteps(setting: Setting, source: Elements, target: Elements, op: number): Steps<GroupData> {
  const { bytes } = source;
  if (
    bytes > REUSE_BYTES ||
    source.memoryType !== ucc.UCC_MEMORY_TYPE_HOST ||
    target.memoryType !== source.memoryType
  ) {
    yield* setting.team.run(
      { coll_type: ucc.UCC_COLL_TYPE_ALLREDUCE, op, ...buffersOf(source, target) },
      bytes,
    );
    yield* confirm(setting, bytes);
  } else if (bytes > 0) {
    const { request, memory } = reusableAllreduce(setting.team, source, op);
    // Both arrays have the same elements, which the types cannot tell.
    if (source.view) memory.set(source.view as never);
    else asBytes(memory).set(bytesOf(source));
    yield request.post();
    if (bytes > setting.eagerBytes) yield* confirm(setting, bytes);
    if (target.view) target.view.set(memory as never);
    else bytesOf(target).set(asBytes(memory));
  }
  return target.data;
}

export function allreduce(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const source = sourceOf(setting, data, options);
  const op = operationOn(source, options.op);
  const target = resultOf(setting, source, options);
  return {
    steps: allreduceSteps(setting, source, target, op),
    views: [source.view, target.view],
    signature: () => describe('allreduce', source, { count: source.count, op: options.op ?? 'sum' }),
  };
}

export function reduce(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const source = sourceOf(setting, data, options);
  const op = operationOn(source, options.op);
  const root = rootOf(setting, options);
  const target = root === setting.team.rank ? resultOf(setting, source, options) : undefined;
  function* steps(): Steps<GroupData | undefined> {
    const buffers = target ? buffersOf(source, target) : { src: typed(source) };
    if (source.bytes > 0)
      yield* setting.team.run({ coll_type: ucc.UCC_COLL_TYPE_REDUCE, op, root, ...buffers }, source.bytes);
    yield* confirm(setting, source.bytes);
    return target?.data;
  }
  return {
    steps: steps(),
    views: [source.view, target?.view],
    signature: () => describe('reduce', source, { count: source.count, op: options.op ?? 'sum', root }),
  };
}

export function reduceScatter(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const source = sourceOf(setting, data, options);
  const op = operationOn(source, options.op);
  const counts = partsOf(setting, source, options);
  const target = targetOf(setting, source, options, counts[setting.team.rank]!);
  function* steps(): Steps<GroupData> {
    const layout = counts.every((count) => count === counts[0])
      ? { coll_type: ucc.UCC_COLL_TYPE_REDUCE_SCATTER, dst: typed(target) }
      : {
          coll_type: ucc.UCC_COLL_TYPE_REDUCE_SCATTERV,
          flags: WIDE_TABLES,
          dst: inParts(target, counts, 'elements'),
        };
    if (source.bytes > 0)
      yield* setting.team.run({ ...layout, op, src: typed(apartFrom(target, source)) }, source.bytes);
    yield* confirm(setting, source.bytes);
    return target.data;
  }
  return {
    steps: steps(),
    views: [source.view, target.view],
    signature: () => describe('reduceScatter', source, { counts, op: options.op ?? 'sum' }),
  };
}
