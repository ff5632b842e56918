// The collectives of values: the channel's encoding, moved by the collectives of bytes.

import { Blob } from 'node:buffer';
import { decode } from '../common/values/decode.ts';
import { encode } from '../common/values/encode.ts';
import { signatureOf } from './agreement.ts';
import type { Steps } from './calls.ts';
import { allgather, broadcast, gather } from './movements.ts';
import type { AnyOptions } from './options.ts';
import { rootOf, type Plan, type Setting } from './plan.ts';

const LENGTH_BYTES = Float64Array.BYTES_PER_ELEMENT;

/** A copy of the value as it is now: each of its messages, after its length. */
function pack(value: unknown): Blob {
  return new Blob(
    encode(value, 0).flatMap((part) => [
      Float64Array.of(part instanceof Blob ? part.size : part.length),
      part,
    ]),
  );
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

function* bytesIn(packed: Blob): Steps<Buffer> {
  return Buffer.from((yield packed.arrayBuffer()) as ArrayBuffer);
}

export function broadcastValue(setting: Setting, value: unknown, options: AnyOptions): Plan {
  const root = rootOf(setting, options);
  const packed = root === setting.team.rank ? pack(value) : undefined;
  function* steps(): Steps<unknown> {
    const length = Float64Array.of(packed?.size ?? 0);
    yield* broadcast(setting, length, { root }).steps;
    const bytes = packed ? yield* bytesIn(packed) : Buffer.alloc(length[0]!);
    yield* broadcast(setting, bytes, { root }).steps;
    return unpack(bytes);
  }
  return { steps: steps(), views: [], signature: signatureOf(`broadcastValue(root ${root})`) };
}

function* collect(setting: Setting, packed: Blob, move: typeof gather, options: AnyOptions): Steps<unknown> {
  const counts = (yield* move(setting, Float64Array.of(packed.size), options).steps) as
    | Float64Array
    | undefined;
  const all = (yield* move(setting, yield* bytesIn(packed), { ...options, counts }).steps) as Buffer;
  let end = 0;
  return counts && Array.from(counts, (count) => unpack(all.subarray(end, (end += count))));
}

export function gatherValues(setting: Setting, value: unknown, options: AnyOptions): Plan {
  const root = rootOf(setting, options);
  const steps = collect(setting, pack(value), gather, { root });
  return { steps, views: [], signature: signatureOf(`gatherValues(root ${root})`) };
}

export function allgatherValues(setting: Setting, value: unknown): Plan {
  const steps = collect(setting, pack(value), allgather, {});
  return { steps, views: [], signature: signatureOf('allgatherValues()') };
}
