import * as ucc from '../raw/ucc.ts';
import { noteSize, takeAllocated } from './background/lender.ts';
import { perform } from './background/recording.ts';
import { allocateLike, ownElements, partOf, startOf, type Elements, type GroupData } from './elements.ts';
import type { Steps } from './polling.ts';
import type { CollectiveArguments } from './ucc/request.ts';
import type { Team } from './ucc/team.ts';

/** The bytes of parts that have so many elements. */
export function lengthsOf({ element }: Elements, counts: readonly number[]): Elements {
  return ownElements(BigUint64Array.from(counts, (count) => BigInt(count * element.Array.BYTES_PER_ELEMENT)));
}

/** Where parts go whose lengths an earlier step of the same call brings. */
export class Room {
  /** For that step to fill in, in bytes. */
  readonly lengths: Elements;
  readonly #like: Elements;
  readonly #into: Elements | undefined;
  /** The lengths, and then the offsets. */
  readonly #table: Elements;

  /** Without `into`, it is a new array like that one. */
  constructor(like: Elements, into: Elements | undefined, parts: number) {
    this.#like = like;
    this.#into = into;
    this.#table = ownElements(new BigUint64Array(2 * parts));
    this.lengths = partOf(this.#table, 0, parts);
  }

  /** Runs a collective with this as its `side`, in that form. */
  fill(team: Team, args: CollectiveArguments, side: 'src' | 'dst', form: 'info' | 'info_v'): Steps<void> {
    const [into, { count: parts, view }] = [this.#into, this.lengths];
    const memory = {
      buffer: into?.start,
      datatype: ucc.UCC_DT_UINT8,
      mem_type: (into ?? this.#like).memoryType,
    };
    const displacements = this.#table.view!.subarray(parts) as BigUint64Array;
    const buffer =
      form === 'info'
        ? { info: memory }
        : { info_v: { ...memory, counts: view as BigUint64Array, displacements } };
    return team.run({ ...args, [side]: buffer }, Infinity, (record) => {
      // Both forms start with the address, and `info` goes on with the length.
      const at = record.byteOffset + ucc.ucc_coll_args_t.offsets[side];
      const fields = ownElements(new BigUint64Array(record.buffer, at, form === 'info' ? 2 : 1));
      perform('makeRoom', this.#table, fields, into?.count ?? -1, this.#like.element.Array.BYTES_PER_ELEMENT);
    });
  }

  /** What has come, once the call's steps have run. */
  take(): GroupData {
    const bytes = Number((this.lengths.view as BigUint64Array).reduce((sum, length) => sum + length));
    const into = this.#into;
    noteSize(bytes);
    if (into) return partOf(into, 0, bytes / into.element.Array.BYTES_PER_ELEMENT).data;
    return allocateLike(this.#like, takeAllocated(startOf(this.#table))).data;
  }
}
