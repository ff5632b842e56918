// The collectives that compute.

import { checkChoice } from '../common/arguments.ts';
import * as ucc from '../raw/ucc.ts';
import { MOST_ADDENDS } from './agreement.ts';
import { compute, identityOf, operationOn, type ReduceOp } from './arithmetic.ts';
import { perform } from './background/recording.ts';
import { allocateLike, arrayOf, isFloat, isOnHost, ofView, partOf, typed } from './elements.ts';
import type { Elements, GroupData } from './elements.ts';
import type { AnyOptions } from './options.ts';
import {
  apartFrom,
  checkedInto,
  confirm,
  confirmAgreement,
  describe,
  inParts,
  partsOf,
  rootOf,
  sourceOf,
  targetOf,
  transfer,
  WIDE_TABLES,
} from './plan.ts';
import type { Plan, Setting } from './plan.ts';
import type { Steps } from './polling.ts';
import type { Reusable } from './ucc/request.ts';
import type { Team } from './ucc/team.ts';

/** Up to this size, copying to and from a persistent request costs less than making a request. */
const REUSE_BYTES = 2048;
/** The most memory that a scan takes besides the caller's. */
const SCAN_BYTES = 4 * 1024 * 1024;

/** UCC computes on one kind of memory. */
function besides(source: Elements, target: Elements): Elements {
  if (isOnHost(source) === isOnHost(target)) return target;
  throw new TypeError("data and into must both be the host's memory, or both a device's");
}

function resultOf(setting: Setting, source: Elements, options: AnyOptions): Elements {
  const isInPlace = options.into === undefined || options.into === source.data;
  return isInPlace ? source : besides(source, checkedInto(setting, source, options, source.count)!);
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
  const key = (source.count * 256 + source.element.datatype) * ucc.UCC_OP_LAST + op;
  const found = team.find(key);
  if (found) return found;
  const memory = ofView(new source.element.Array(source.count), source.element);
  const buffer = typed(memory);
  const flags = ucc.UCC_COLL_ARGS_FLAG_IN_PLACE | ucc.UCC_COLL_ARGS_FLAG_PERSISTENT;
  const request = team.prepare(
    { coll_type: ucc.UCC_COLL_TYPE_ALLREDUCE, op, flags, src: buffer, dst: buffer },
    source.bytes,
  );
  return team.keep(key, { request, memory });
}

function* reduceForAll(setting: Setting, source: Elements, target: Elements, op: number): Steps<void> {
  const { bytes } = source;
  if (bytes > REUSE_BYTES || bytes === 0 || !isOnHost(source))
    return yield* transfer(
      setting,
      { coll_type: ucc.UCC_COLL_TYPE_ALLREDUCE, op, ...buffersOf(source, target) },
      bytes,
    );
  const { request, memory } = reusableAllreduce(setting.team, source, op);
  perform('copy', source, memory);
  yield request.post();
  perform('copy', memory, target);
  yield* confirm(setting, bytes);
}

/** Whether the agreement's doubles can carry the whole call. */
function isSmallSum(source: Elements, op: ReduceOp): boolean {
  const isSum = op === 'sum' || op === 'mean';
  return isSum && source.count <= MOST_ADDENDS && isOnHost(source) && source.element.fitsDouble;
}

export function allreduce(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const source = sourceOf(setting, data, options);
  const op = operationOn(source, options.op);
  const target = resultOf(setting, source, options);
  const signature = describe('allreduce', source, { count: source.count, op });
  const isAgreement = isSmallSum(source, op);
  function* steps(): Steps<GroupData> {
    const { team, agreement } = setting;
    if (isAgreement) {
      yield* agreement.reach(signature, source);
      yield* confirmAgreement(setting);
      agreement.giveSums(target);
      if (op === 'mean') perform('divide', target, team.size);
    } else {
      yield* compute(op, source, target, team.size, (from, to, how) => reduceForAll(setting, from, to!, how));
    }
    return target.data;
  }
  return { steps: steps(), buffers: [source, target], signature, isAgreement };
}

export function reduce(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const source = sourceOf(setting, data, options);
  const op = operationOn(source, options.op);
  const root = rootOf(setting, options);
  const target = root === setting.team.rank ? resultOf(setting, source, options) : undefined;
  function* steps(): Steps<GroupData | undefined> {
    yield* compute(op, source, target, setting.team.size, function* (from, to, how) {
      const buffers = to ? buffersOf(from, to) : { src: typed(from) };
      if (from.bytes > 0)
        yield* setting.team.run(
          { coll_type: ucc.UCC_COLL_TYPE_REDUCE, op: how, root, ...buffers },
          from.bytes,
        );
    });
    yield* confirm(setting, source.bytes);
    return target?.data;
  }
  return {
    steps: steps(),
    buffers: [source, target],
    signature: describe('reduce', source, { count: source.count, op, root }),
  };
}

function reduceInParts(
  setting: Setting,
  source: Elements,
  target: Elements,
  op: number,
  counts: readonly number[],
): Steps<void> {
  const layout = counts.every((count) => count === counts[0])
    ? { coll_type: ucc.UCC_COLL_TYPE_REDUCE_SCATTER, dst: typed(target) }
    : {
        coll_type: ucc.UCC_COLL_TYPE_REDUCE_SCATTERV,
        flags: WIDE_TABLES,
        dst: inParts(target, counts, 'elements'),
      };
  return transfer(setting, { ...layout, op, src: typed(apartFrom(target, source)) }, source.bytes);
}

export function reduceScatter(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const source = sourceOf(setting, data, options);
  const op = operationOn(source, options.op);
  const counts = partsOf(setting, source, options);
  const target = besides(source, targetOf(setting, source, options, counts[setting.team.rank]!));
  function* steps(): Steps<GroupData> {
    yield* compute(op, source, target, counts.length, (from, to, how) =>
      reduceInParts(setting, from, to!, how, counts),
    );
    return target.data;
  }
  return {
    steps: steps(),
    buffers: [source, target],
    signature: describe('reduceScatter', source, { counts, op }),
  };
}

/** UCC has no scan. This is a reduce-scatter in which a rank gives the ranks before it the identity. */
export function scan(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const { rank, size } = setting.team;
  const source = sourceOf(setting, data, options);
  const op = operationOn(source, options.op);
  const exclusive = checkChoice('exclusive', options.exclusive ?? false, [true, false]);
  const target = resultOf(setting, source, options);
  if (!isOnHost(source)) throw new TypeError("scan takes only the host's memory");
  const { element, count } = source;
  const [firstToGet, ranksCounted] = exclusive ? [rank + 1, rank] : [rank, rank + 1];
  const most = Math.ceil(SCAN_BYTES / size / element.Array.BYTES_PER_ELEMENT);
  function* steps(): Steps<GroupData> {
    const own = source === target ? source : apartFrom(target, source);
    const room = allocateLike(source, size * Math.min(most, count));
    const identity = allocateLike(source, 1);
    arrayOf(identity)[0] = identityOf(element, op);
    for (let first = 0; first < count; first += most) {
      const length = Math.min(most, count - first);
      const parts = partOf(room, 0, size * length);
      const before = firstToGet * length;
      perform('copy', identity, partOf(parts, 0, before));
      perform('copy', partOf(own, first, length), partOf(parts, before, parts.count - before));
      const counts = Array.from({ length: size }, () => length);
      yield* compute(op, parts, partOf(target, first, length), ranksCounted, (from, to, how) =>
        reduceInParts(setting, from, to!, how, counts),
      );
    }
    // The identity of a sum of floats is -0, which nobody expects as a first offset.
    if (ranksCounted === 0 && op === 'sum' && isFloat(element))
      perform('copy', allocateLike(source, 1), target);
    return target.data;
  }
  return {
    steps: steps(),
    buffers: [source, target],
    signature: describe(exclusive ? 'exclusive scan' : 'scan', source, { count, op }),
  };
}
