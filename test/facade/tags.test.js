import { describe, expect, test } from 'vitest';
import { failure, KIB, MIB, pattern, SIZES, staysPending } from '../support/data.js';
import { connectedPair, TRANSPORTS } from '../support/pair.js';

const text = (value) => Buffer.from(String(value));

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test.each(['adaptive', 'event', 'spin'])('every size arrives in %s mode', async (progress) => {
    const { b, client } = await connectedPair({ config, progress });
    for (const size of SIZES) {
      for (const options of [{}, { into: new ArrayBuffer(size + 9) }]) {
        const [, message] = await Promise.all([
          client.sendTag(size, pattern(size, 1)),
          b.receiveTag(size, options),
        ]);
        expect([message.tag, message.length]).toEqual([BigInt(size), size]);
        expect(message.data.equals(pattern(size, 1))).toBe(true);
      }
    }
  });

  test('tags and masks have all 64 bits', async () => {
    const { b, client } = await connectedPair({ config });
    const top = 2n ** 64n - 1n;
    for (const tag of [top - 1n, top, 1n << 63n]) await client.sendTag(tag, text(tag));
    expect((await b.receiveTag(top)).tag).toBe(top);
    expect((await b.receiveTag(0, { mask: (1n << 63n) - 1n, into: Buffer.alloc(32) })).tag).toBe(1n << 63n);
    expect((await b.receiveTag(5, { mask: 0 })).tag).toBe(top - 1n);
  });

  test('receives match in call order, whether or not they allocate', async () => {
    const { b, client } = await connectedPair({ config });
    const receives = Array.from({ length: 60 }, (_, index) =>
      b.receiveTag(7, { mask: index % 5 ? undefined : 0xff, into: index % 3 ? Buffer.alloc(8) : undefined }),
    );
    for (const index of receives.keys()) await client.sendTag(7, text(index));
    expect((await Promise.all(receives)).map(({ data }) => Number(data))).toEqual([...receives.keys()]);
  });

  test('messages that came while another receive waited keep their order', async () => {
    const { b, client } = await connectedPair({ config });
    const last = b.receiveTag(9);
    for (const [index, tag] of [1, 2, 1, 9, 1].entries()) await client.sendTag(tag, text(index));
    await last;
    expect(b.probeTag(2)).toEqual({ tag: 2n, length: 1 });
    const order = [];
    for (let count = 0; count < 4; count++)
      order.push(Number((await b.receiveTag(0, { mask: 0, into: Buffer.alloc(1) })).data));
    expect(order).toEqual([0, 1, 2, 4]);
  });

  test('probe consumes nothing', async () => {
    const { b, client } = await connectedPair({ config });
    expect(b.probeTag(3)).toBeUndefined();
    const send = client.sendTag(3, pattern(MIB));
    await expect.poll(() => b.probeTag(0, { mask: 0 })).toEqual({ tag: 3n, length: MIB });
    expect((await b.receiveTag(3)).length).toBe(MIB);
    await send;
    expect(b.probeTag(3)).toBeUndefined();
  });

  test('a synchronous send waits for its receive', async () => {
    const { b, client } = await connectedPair({ config });
    const unrelated = failure(b.receiveTag(99));
    const send = client.sendTag(1, text('x'), { sync: true });
    expect(await staysPending(send)).toBe(true);
    await Promise.all([b.receiveTag(1), send, b.close(), unrelated]);
  });

  test('until gives what is waiting, then rejects', async () => {
    const { b, client, server } = await connectedPair({ config });
    const pending = [{}, { into: Buffer.alloc(1) }].map((options) =>
      failure(b.receiveTag(2, { ...options, until: server })),
    );
    await client.sendTag(1, text('last'));
    await client.close();
    for (const error of await Promise.all(pending)) expect(error.code).toBe('ERR_UCX_ENDED');
    expect(String((await b.receiveTag(1, { until: server })).data)).toBe('last');
    await expect(b.receiveTag(1, { until: server, into: Buffer.alloc(4) })).rejects.toMatchObject({
      code: 'ERR_UCX_ENDED',
    });
  });

  test.each([100, 20 * KIB, 4 * MIB])(
    '%i bytes that do not fit are truncated, naming both sizes',
    async (size) => {
      const { b, client } = await connectedPair({ config });
      const memory = Buffer.alloc(size, 0xee);
      const [error] = await Promise.all([
        failure(b.receiveTag(1, { into: memory.subarray(0, 10) })),
        client.sendTag(1, pattern(size)),
      ]);
      expect(error).toMatchObject({ code: 'UCS_ERR_MESSAGE_TRUNCATED', operation: 'receiveTag' });
      expect(error.message).toContain(`${size} bytes does not fit into 10`);
      expect(memory.subarray(10).equals(Buffer.alloc(size - 10, 0xee))).toBe(true);
      await client.sendTag(1, text('next'));
      expect(String((await b.receiveTag(1)).data)).toBe('next');
    },
  );

  test('an aborted receive takes no message', async () => {
    const { b, client } = await connectedPair({ config });
    const controller = new AbortController();
    const into = Buffer.alloc(4);
    const aborted = Array.from({ length: 20 }, (_, index) =>
      failure(b.receiveTag(1, { into: index < 10 ? into : undefined, signal: controller.signal })),
    );
    controller.abort('why');
    for (const error of await Promise.all(aborted))
      expect(error).toMatchObject({ name: 'AbortError', cause: 'why' });
    await client.sendTag(1, text('kept'));
    expect(String((await b.receiveTag(1)).data)).toBe('kept');
    expect(into).toEqual(Buffer.alloc(4));
  });

  test('a receive that took the message of a sender that has gone says so, although it was aborted', async () => {
    const { b, client, server } = await connectedPair({ config });
    const send = failure(client.sendTag(1, pattern(MIB)));
    await expect.poll(() => b.probeTag(1)).toBeDefined();
    await Promise.all([failure(client.close({ timeout: 0 })), send, server.closed]);
    const controller = new AbortController();
    const receive = failure(b.receiveTag(1, { signal: controller.signal }));
    controller.abort();
    expect((await receive).name).toBe('UcxError');
  });

  test('ten thousand receives can be pending', async () => {
    const { b, client } = await connectedPair({ config });
    const tags = Array.from({ length: 10_000 }, (_, tag) => tag);
    const receives = tags.map((tag) => b.receiveTag(tag, { into: tag % 2 ? Buffer.alloc(8) : undefined }));
    await Promise.all(tags.toReversed().map((tag) => client.sendTag(tag, text(tag))));
    expect((await Promise.all(receives)).map(({ data }) => Number(data))).toEqual(tags);
  });
});

test('a tag that would be rounded or wrapped is refused', async () => {
  const { b, client } = await connectedPair();
  for (const tag of [-1, 1.5, 2 ** 53, -1n, 2n ** 64n]) {
    await expect(client.sendTag(tag, text('x'))).rejects.toThrow(RangeError);
    await expect(b.receiveTag(tag)).rejects.toThrow(RangeError);
  }
  await expect(client.sendTag('1', text('x'))).rejects.toThrow(TypeError);
  for (const into of [Buffer.alloc(8), [Buffer.alloc(8)], new ArrayBuffer(8)])
    await expect(b.receiveTag(1, into)).rejects.toThrow(/options must be an object/);
});

test('masked receives take the earliest match, with more masks than there are indexes', async () => {
  const { b, client } = await connectedPair();
  const waiting = Array.from({ length: 400 }, (_, index) => (index * 2_654_435_761) % 1024);
  for (const tag of waiting) await client.sendTag(tag, Buffer.alloc(0));
  await expect.poll(() => b.probeTag(waiting.at(-1))).toBeDefined();
  for (let step = 0; waiting.length > 0; step++) {
    const [mask, like] = [((step % 40) * 25) % 1024, waiting[(step * 7) % waiting.length]];
    const [expected] = waiting.splice(
      waiting.findIndex((tag) => (tag & mask) === (like & mask)),
      1,
    );
    expect((await b.receiveTag(like, { mask })).tag).toBe(BigInt(expected));
  }
});
