// What a transfer list does to its buffers and ports, in the sender.
import { types } from 'node:util';
import { MessagePort } from 'node:worker_threads';
import { cannotClone, type Messages, wholeOf } from '../../common/values/encode.ts';

/** Throws a `DataCloneError` for what cannot be transferred, before anything is. */
export function sortTransferList(list: readonly unknown[]): {
  buffers: Set<ArrayBuffer>;
  ports: MessagePort[];
} {
  if (new Set(list).size < list.length)
    throw new DOMException('The transfer list has a duplicate', 'DataCloneError');
  const buffers = new Set<ArrayBuffer>();
  const ports: MessagePort[] = [];
  for (const item of list) {
    if (item instanceof MessagePort) ports.push(item);
    else if (types.isArrayBuffer(item)) buffers.add(wholeOf(item).buffer);
    else throw cannotClone(item, 'cannot be transferred to another process');
  }
  return { buffers, ports };
}

/** Gives ports in place of these, which no longer work. Throws a `DataCloneError` if one is closed. */
export function takePorts(ports: MessagePort[]): MessagePort[] {
  return ports.length === 0 ? ports : structuredClone(ports, { transfer: ports });
}

/** Detaches the buffers, and gives messages that refer to their memory in its new place. */
export function takeBuffers(buffers: ReadonlySet<ArrayBuffer>, messages: Messages): Messages {
  if (buffers.size === 0) return messages;
  const [frame, ...attachments] = messages;
  // A detached view forgets where it was.
  const spans = attachments.map((part) =>
    ArrayBuffer.isView(part)
      ? { from: part.buffer, offset: part.byteOffset, length: part.length }
      : undefined,
  );
  const taken = new Map<unknown, ArrayBuffer>([...buffers].map((buffer) => [buffer, takeBuffer(buffer)]));
  const moved = spans.map((span, index) =>
    span !== undefined && taken.has(span.from)
      ? new Uint8Array(taken.get(span.from)!, span.offset, span.length)
      : attachments[index]!,
  );
  return [frame, ...moved];
}

/** One that cannot be detached, such as the pool of small Buffers, is copied. Node 20 does that by itself. */
function takeBuffer(buffer: ArrayBuffer): ArrayBuffer {
  try {
    return structuredClone(buffer, { transfer: [buffer] });
  } catch {
    return buffer.slice(0);
  }
}
