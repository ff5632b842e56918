// The collectives that only move data.

import * as ucc from '../raw/ucc.ts';
import { signatureOf } from './agreement.ts';
import { checkRoom } from './background/steps.ts';
import { untyped, type Elements, type GroupData } from './elements.ts';
import { checkCounts, type AnyOptions } from './options.ts';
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
  total,
  transfer,
  WIDE_TABLES,
} from './plan.ts';
import type { Plan, Setting } from './plan.ts';
import type { Steps } from './polling.ts';
import { lengthsOf, Room } from './room.ts';

/** For `confirm`, where no rank knows how much the others get. */
export const UNKNOWN_BYTES = Infinity;

/** How much each rank contributes. */
function contributions({ team }: Setting, source: Elements, options: AnyOptions): number[] {
  if (options.counts === undefined) return Array.from({ length: team.size }, () => source.count);
  const counts = checkCounts(options.counts, team.size);
  if (counts[team.rank] === source.count) return counts;
  throw new RangeError(`counts[${team.rank}] is ${counts[team.rank]}, but data has ${source.count} elements`);
}

const BARRIER = signatureOf('barrier()');

export function barrier(setting: Setting): Plan {
  function* steps(): Steps<void> {
    yield* setting.agreement.reach(BARRIER);
    yield* confirmAgreement(setting);
  }
  return { steps: steps(), buffers: [], signature: BARRIER, isAgreement: true };
}

export function broadcast(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const source = sourceOf(setting, data, options);
  const root = rootOf(setting, options);
  function* steps(): Steps<GroupData> {
    yield* transfer(
      setting,
      { coll_type: ucc.UCC_COLL_TYPE_BCAST, root, src: untyped(source) },
      source.bytes,
    );
    return source.data;
  }
  return {
    steps: steps(),
    buffers: [source],
    signature: describe('broadcast', source, { count: source.count, root }),
  };
}

export function allgather(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const source = sourceOf(setting, data, options);
  const counts = contributions(setting, source, options);
  const target = targetOf(setting, source, options, total(counts));
  function* steps(): Steps<GroupData> {
    const layout = counts.every((count) => count === source.count)
      ? { coll_type: ucc.UCC_COLL_TYPE_ALLGATHER, dst: untyped(target) }
      : {
          coll_type: ucc.UCC_COLL_TYPE_ALLGATHERV,
          flags: WIDE_TABLES | ucc.UCC_COLL_ARGS_FLAG_CONTIG_DST_BUFFER,
          dst: inParts(target, counts),
        };
    yield* transfer(setting, { ...layout, src: untyped(apartFrom(target, source)) }, target.bytes);
    return target.data;
  }
  return {
    steps: steps(),
    buffers: [source, target],
    signature: describe('allgather', source, { counts }),
  };
}

export function gather(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const source = sourceOf(setting, data, options);
  const root = rootOf(setting, options);
  const counts = contributions(setting, source, options);
  const target = root === setting.team.rank ? targetOf(setting, source, options, total(counts)) : undefined;
  // Only the root needs the counts, so the others cannot know whether they are even.
  function* steps(): Steps<GroupData | undefined> {
    const buffers = target
      ? { src: untyped(apartFrom(target, source)), dst: inParts(target, counts) }
      : { src: untyped(source) };
    yield* setting.team.run(
      { coll_type: ucc.UCC_COLL_TYPE_GATHERV, flags: WIDE_TABLES, root, ...buffers },
      (target ?? source).bytes,
    );
    yield* confirm(setting, UNKNOWN_BYTES);
    return target?.data;
  }
  return {
    steps: steps(),
    buffers: [source, target],
    isOpenEnded: true,
    signature: {
      ...describe('gather', source, { root }),
      sends: source.count,
      expects: target && counts,
    },
  };
}

export function scatter(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const { team } = setting;
  const source = sourceOf(setting, data, options);
  const root = rootOf(setting, options);
  const counts = root === team.rank ? partsOf(setting, source, options) : undefined;
  const into = checkedInto(setting, source, options);
  if (counts && into) checkRoom(into.count, counts[root]!);
  const room = new Room(source, into, 1);
  function* steps(): Steps<void> {
    const call = { coll_type: ucc.UCC_COLL_TYPE_SCATTERV, flags: WIDE_TABLES, root };
    const lengths =
      counts &&
      inParts(
        lengthsOf(source, counts),
        counts.map(() => 1),
      );
    yield* team.run({ ...call, src: lengths, dst: untyped(room.lengths) }, 0);
    const src = counts && inParts(into ? apartFrom(into, source) : source, counts);
    yield* room.fill(team, { ...call, src }, 'dst', 'info');
    yield* confirm(setting, UNKNOWN_BYTES);
  }
  return {
    steps: steps(),
    buffers: [source, into],
    result: () => room.take(),
    isOpenEnded: true,
    signature: describe('scatter', source, { root }),
  };
}

export function alltoall(setting: Setting, data: unknown, options: AnyOptions): Plan {
  const { team } = setting;
  const source = sourceOf(setting, data, options);
  const counts = partsOf(setting, source, options);
  const swap = (from: Elements, to: Elements) => ({
    coll_type: ucc.UCC_COLL_TYPE_ALLTOALL,
    src: untyped(apartFrom(to, from)),
    dst: untyped(to),
  });
  if (options.counts === undefined) {
    const target = targetOf(setting, source, options, source.count);
    function* even(): Steps<GroupData> {
      yield* transfer(setting, swap(source, target), source.bytes);
      return target.data;
    }
    return {
      steps: even(),
      buffers: [source, target],
      signature: describe('alltoall', source, { count: source.count }),
    };
  }
  const into = checkedInto(setting, source, options);
  const room = new Room(source, into, team.size);
  function* uneven(): Steps<void> {
    yield* team.run(swap(lengthsOf(source, counts), room.lengths), 0);
    const src = inParts(into ? apartFrom(into, source) : source, counts);
    yield* room.fill(
      team,
      { coll_type: ucc.UCC_COLL_TYPE_ALLTOALLV, flags: WIDE_TABLES, src },
      'dst',
      'info_v',
    );
    yield* confirm(setting, UNKNOWN_BYTES);
  }
  return {
    steps: uneven(),
    buffers: [source, into],
    result: () => room.take(),
    isOpenEnded: true,
    signature: describe('alltoall', source, { parts: 'uneven' }),
  };
}
