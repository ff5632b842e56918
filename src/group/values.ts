// The collectives of values: the channel's encoding, moved by the collectives of bytes.

import { Blob } from 'node:buffer';
import { decode } from '../common/values/decode.ts';
import { encode, sizeOf } from '../common/values/encode.ts';
import * as ucc from '../raw/ucc.ts';
import { signatureOf } from './agreement.ts';
import { ownElements, untyped, type Elements } from './elements.ts';
import { allgather, broadcast, gather, UNKNOWN_BYTES } from './movements.ts';
import type { AnyOptions } from './options.ts';
import { confirm, rootOf, WIDE_TABLES, type Plan, type Setting } from './plan.ts';
import type { Steps } from './polling.ts';
import { lengthsOf, Room } from './room.ts';

const LENGTH_BYTES = Float64Array.BYTES_PER_ELEMENT;

/** A copy of the value as it is now: each of its messages, after its length. */
function pack(messages: (Uint8Array | Blob)[]): { bytes: Elements; blobs: [Blob, at: number][] } {
  const buffer = Buffer.allocUnsafeSlow(messages.reduce((sum, part) => sum + LENGTH_BYTES + sizeOf(part), 0));
  const blobs: [Blob, number][] = [];
  let at = 0;
  for (const part of messages) {
    at = buffer.writeDoubleLE(sizeOf(part), at);
    if (part instanceof Blob) blobs.push([part, at]);
    else buffer.set(part, at);
    at += sizeOf(part);
  }
  return { bytes: ownElements(buffer), blobs };
}

function unpack(bytes: Buffer): unknown {
  const parts: Buffer[] = [];
  for (let rest = bytes; rest.length > 0;) {
    const end = LENGTH_BYTES + rest.readDoubleLE();
    // A decoded array takes over the memory of its message.
    parts.push(Buffer.from(new Uint8Array(rest.subarray(LENGTH_BYTES, end)).buffer));
    rest = rest.subarray(end);
  }
  return decode(parts.shift()!, parts, () => {
    throw new TypeError('a port cannot be passed in a collective');
  });
}

/** `move` runs once the Blobs of the value have been read. */
function planOf(
  setting: Setting,
  call: string,
  { bytes, blobs }: ReturnType<typeof pack>,
  move: Steps<void>,
  result: () => unknown,
): Plan {
  function* steps(): Steps<void> {
    for (const [blob, at] of blobs)
      (bytes.view as Buffer).set(new Uint8Array((yield blob.arrayBuffer()) as ArrayBuffer), at);
    yield* move;
    yield* confirm(setting, UNKNOWN_BYTES);
  }
  const signature = signatureOf(call);
  return { steps: steps(), buffers: [bytes], signature, result, isOpenEnded: true, awaits: blobs.length > 0 };
}

export function broadcastValue(setting: Setting, value: unknown, options: AnyOptions): Plan {
  const { team } = setting;
  const root = rootOf(setting, options);
  const packed = pack(root === team.rank ? encode(value, 0) : []);
  const { bytes } = packed;
  const room = new Room(bytes, root === team.rank ? bytes : undefined, 1);
  room.lengths.view![0] = BigInt(bytes.count);
  function* move(): Steps<void> {
    yield* broadcast(setting, room.lengths.view, { root }).steps;
    yield* room.fill(team, { coll_type: ucc.UCC_COLL_TYPE_BCAST, root }, 'src', 'info');
  }
  return planOf(setting, `broadcastValue(root ${root})`, packed, move(), () => unpack(room.take() as Buffer));
}

/** For all ranks, or for one. */
function collect(setting: Setting, call: string, value: unknown, root?: number): Plan {
  const { team } = setting;
  const packed = pack(encode(value, 0));
  const { bytes } = packed;
  const room = (root ?? team.rank) === team.rank ? new Room(bytes, undefined, team.size) : undefined;
  function* move(): Steps<void> {
    const length = lengthsOf(bytes, [bytes.count]).view;
    yield* (root === undefined ? allgather : gather)(setting, length, { root, into: room?.lengths.view })
      .steps;
    const kind =
      root === undefined
        ? {
            coll_type: ucc.UCC_COLL_TYPE_ALLGATHERV,
            flags: WIDE_TABLES | ucc.UCC_COLL_ARGS_FLAG_CONTIG_DST_BUFFER,
          }
        : { coll_type: ucc.UCC_COLL_TYPE_GATHERV, flags: WIDE_TABLES, root };
    const args = { ...kind, src: untyped(bytes) };
    yield* room ? room.fill(team, args, 'dst', 'info_v') : team.run(args, bytes.count);
  }
  return planOf(setting, call, packed, move(), () => {
    if (!room) return undefined;
    const all = room.take() as Buffer;
    let end = 0;
    return Array.from(room.lengths.view as BigUint64Array, (length) =>
      unpack(all.subarray(end, (end += Number(length)))),
    );
  });
}

export function gatherValues(setting: Setting, value: unknown, options: AnyOptions): Plan {
  const root = rootOf(setting, options);
  return collect(setting, `gatherValues(root ${root})`, value, root);
}

export function allgatherValues(setting: Setting, value: unknown): Plan {
  return collect(setting, 'allgatherValues()', value);
}
