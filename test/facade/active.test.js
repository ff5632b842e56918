import { describe, expect, test } from 'vitest';
import { expectSuccess, startChild } from '../support/child.js';
import { failure, MIB, pattern, SIZES, staysPending } from '../support/data.js';
import { connectedPair, TRANSPORTS } from '../support/pair.js';

/** Resolves with what `use` makes of the next message with this id. */
function handleOnce(worker, id, use) {
  return new Promise((resolve) => {
    const remove = worker.onActive(id, (message) => {
      remove();
      const result = use(message);
      resolve(result);
      return result;
    });
  });
}

describe.each(TRANSPORTS)('over %s', (_name, config) => {
  test('header and body arrive at every size, allocated or into a buffer', async () => {
    const { b, client } = await connectedPair({ config });
    for (const size of SIZES) {
      for (const into of [undefined, new Uint8Array(size + 1)]) {
        const got = handleOnce(b, 5, async (message) => ({ ...message, data: await message.read({ into }) }));
        await client.sendActive(5, pattern(size, 1), { header: pattern(40, 2) });
        const { header, length, endpoint, data } = await got;
        expect({ header, length, endpoint }).toEqual({
          header: pattern(40, 2),
          length: size,
          endpoint: undefined,
        });
        expect(data.equals(pattern(size, 1))).toBe(true);
      }
    }
  });

  test.each([8, MIB])('reply gives the endpoint, for %i bytes', async (size) => {
    const { a, b, client, server } = await connectedPair({ config });
    b.onActive(1, async (message) => {
      expect(message.endpoint).toBe(server);
      await message.endpoint.sendActive(2, await message.read());
    });
    const answer = handleOnce(a, 2, (message) => message.read());
    await client.sendActive(1, pattern(size), { reply: true });
    expect((await answer).equals(pattern(size))).toBe(true);
  });

  test('an eager body leaves without being asked for', async () => {
    const { b, client } = await connectedPair({ config });
    let finish;
    const message = new Promise((resolve) => {
      b.onActive(1, (received) => new Promise((settle) => resolve(received, (finish = settle))));
    });
    await client.sendActive(1, pattern(MIB), { eager: true });
    expect((await (await message).read()).equals(pattern(MIB))).toBe(true);
    finish();
  });

  test('the longest header arrives with any body, and a longer one is refused', async () => {
    const { a, b, client } = await connectedPair({ config });
    for (const size of [0, 20_000, MIB]) {
      const header = handleOnce(b, 1, (message) => message.header);
      await client.sendActive(1, pattern(size), { header: pattern(a.maxHeaderBytes), reply: true });
      expect((await header).equals(pattern(a.maxHeaderBytes))).toBe(true);
    }
    await expect(client.sendActive(1, pattern(1), { header: pattern(a.maxHeaderBytes + 1) })).rejects.toThrow(
      RangeError,
    );
  });

  test("a large body stays at the sender until the handler's promise settles, and is then dropped", async () => {
    const { b, client } = await connectedPair({ config });
    let finish;
    const message = new Promise((resolve) => {
      b.onActive(1, (received) => new Promise((settle) => resolve(received, (finish = settle))));
    });
    const send = client.sendActive(1, pattern(8 * MIB));
    await message;
    expect(await staysPending(send)).toBe(true);
    finish();
    await send;
    await expect((await message).read()).rejects.toMatchObject({ code: 'ERR_UCX_BODY_USED' });
  });

  test('a body that is too large for its buffer or for the limit is refused', async () => {
    const { b, client } = await connectedPair({ config, maxMessageBytes: 1000 });
    for (const [into, code] of [
      [Buffer.alloc(10), 'UCS_ERR_MESSAGE_TRUNCATED'],
      [undefined, 'UCS_ERR_EXCEEDS_LIMIT'],
    ]) {
      const refused = handleOnce(b, 1, (message) => failure(message.read({ into })));
      await client.sendActive(1, pattern(MIB));
      expect((await refused).code).toBe(code);
    }
  });

  test('a removed handler gets nothing, and its sender goes on', async () => {
    const { b, client } = await connectedPair({ config });
    const seen = [];
    b.onActive(1, (message) => seen.push(message))();
    await client.sendActive(1, pattern(MIB));
    expect(seen).toEqual([]);
  });

  test('a body cannot be read once its sender has gone', async () => {
    const { b, client, server } = await connectedPair({ config });
    const started = Promise.resolve().then(() => failure(client.sendActive(1, pattern(MIB))));
    const error = await handleOnce(b, 1, async (message) => {
      await failure(client.close({ timeout: 0 }));
      await server.closed;
      return failure(message.read());
    });
    expect(error.name).toBe('UcxError');
    expect((await started).code).toBe('UCS_ERR_CANCELED');
  });
});

test('messages for ids without a handler harm no worker whose memory was used before', async () => {
  async function body({ makeWorker }) {
    const [sender, receiver] = [makeWorker(), makeWorker()];
    const last = new Promise((resolve) => receiver.onActive(3, resolve));
    const peer = await sender.connect({ nativeAddress: receiver.nativeAddress });
    for (const id of [0, 2, 4, 1000, 0xfeff, 3]) await peer.sendActive(id, Buffer.alloc(8));
    await last;
    await Promise.allSettled([sender.close(), receiver.close()]);
  }
  await expectSuccess(startChild(body, {}, { env: { MALLOC_PERTURB_: '165' } }));
});

test('reserved and taken ids are refused', async () => {
  const { b, client } = await connectedPair();
  expect(() => b.onActive(65_280, () => {})).toThrow(/reserved/);
  await expect(client.sendActive(65_280, pattern(1))).rejects.toThrow(RangeError);
  b.onActive(65_279, () => {});
  expect(() => b.onActive(65_279, () => {})).toThrow(/has a handler/);
});
