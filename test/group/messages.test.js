// Between two ranks: `send` and `receive`, and the endpoint.
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { openChannel } from 'ucx-ts/channel';
import { expect, test } from 'vitest';
import { joinInProcess, script, startJob } from './support.js';

const splitAll = (groups) => Promise.all(groups.map((group) => group.split(0)));

test('a message goes to its group, rank and tag alone, even if nobody has received it', async () => {
  const groups = await joinInProcess(3);
  const closed = await splitAll(groups);
  await closed[1].send(0, Buffer.from('stale'));
  await Promise.all(closed.map((group) => group.close()));
  const fresh = await splitAll(groups);
  await groups[1].send(0, Buffer.from('world'));
  await fresh[2].send(0, Buffer.from('rank'));
  await fresh[1].send(0, Buffer.from('tag'), { tag: 2 ** 31 - 1 });
  await fresh[1].send(0, [Buffer.from('pla'), Buffer.from('in')]);
  const got = [
    fresh[0].receive(1),
    fresh[0].receive(1, { tag: 2 ** 31 - 1 }),
    fresh[0].receive(2),
    groups[0].receive(1),
  ];
  expect((await Promise.all(got)).map(String)).toEqual(['plain', 'tag', 'rank', 'world']);
});

test('a mistake, a signal or a timeout rejects that call, and the group goes on', async () => {
  const [first, second] = await joinInProcess(2);
  await expect(first.send(2, Buffer.of(1))).rejects.toThrow('rank must be an integer from 0 to 1');
  await expect(first.send(1, 'text')).rejects.toThrow(TypeError);
  await expect(first.receive(1, { tag: -1 })).rejects.toThrow('tag must be an integer');
  await expect(first.receive(1, { root: 1 })).rejects.toThrow("Unknown option 'root'");
  await expect(first.receive(1, { signal: AbortSignal.timeout(5) })).rejects.toMatchObject({
    code: 'ABORT_ERR',
  });
  await expect(first.receive(1, { timeout: 5 })).rejects.toThrow('rank 1 did not send within 5 ms');
  for (const length of [9, 3, 4]) await second.send(0, Buffer.alloc(length, 1));
  const receive = () => first.receive(1, { into: new Uint32Array(2) });
  await expect(receive()).rejects.toMatchObject({ code: 'UCS_ERR_MESSAGE_TRUNCATED' });
  await expect(receive()).rejects.toThrow('into holds uint32, and a message of 3 bytes came');
  expect(await receive()).toEqual(Uint32Array.of(0x01010101));
});

test('a rank that closes is still heard, and nobody waits for it in vain', async () => {
  const [first, second] = await joinInProcess(2);
  const sent = second.send(0, Buffer.alloc(2 ** 21, 7));
  const own = second.receive(0).catch(({ code }) => code);
  const closing = second.close();
  const inVain = (what) => ({ code: 'ERR_UCX_GROUP_ENDED', rank: 1, message: expect.stringContaining(what) });
  await Promise.all([
    expect(first.receive(1, { tag: 1 })).rejects.toMatchObject(inVain('did not send a message with tag 1')),
    expect(first.send(1, Buffer.alloc(2 ** 21), { tag: 2 })).rejects.toMatchObject(inVain('did not receive')),
  ]);
  expect((await first.receive(1)).equals(Buffer.alloc(2 ** 21, 7))).toBe(true);
  expect((await Promise.all([own, sent, closing, first.close()]))[0]).toBe('ERR_UCX_CLOSED');
});

test('a wait in vain leaves nothing for UCX to warn of, though the job then fails', async () => {
  const source = `const group = await joinGroup();
    const half = await group.split(0);
    if (group.rank === 0) await half.receive(1).catch(({ rank }) => group.abort(console.log('lost', rank)));
    else await half.close().then(() => group.receive(0)).catch(() => {});
    await group.close();`;
  expect(await startJob(2, script(source)).exited).toMatchObject({
    code: 0,
    stdout: '[0] lost 1\n',
    stderr: '',
  });
});

test('abort ends the waits of every rank with its reason, which the group shows', async () => {
  const [first, second] = await joinInProcess(2);
  const waits = [first.receive(1, { tag: 3 }), first.send(1, Buffer.alloc(2 ** 21))];
  expect(inspect(first)).toContain("'receive(rank 1, tag 3)', 'send(rank 1, tag 0)'");
  second.abort(new Error('shard 1 is corrupt'));
  const reason = 'rank 1 aborted it: shard 1 is corrupt';
  const error = { code: 'ERR_UCX_GROUP_ENDED', rank: 1, message: expect.stringContaining(reason) };
  await Promise.all(
    [...waits, second.send(0, Buffer.of(1))].map((wait) => expect(wait).rejects.toMatchObject(error)),
  );
  expect(inspect(first)).toContain(`ended: ${reason}`);
});

test("two ranks' endpoint carries messages, a stream and a channel, and is made again once closed", async () => {
  const groups = await joinInProcess(2);
  const [low, high] = await Promise.all(groups.map((group) => group.endpoint(1 - group.rank)));
  await high.send(Buffer.from('message'));
  expect(String(await low.receive())).toBe('message');
  low.stream.end('stream');
  expect(await text(high.stream.iterator({ destroyOnReturn: false }))).toBe('stream');
  await openChannel(low).send(new Set([1n]));
  expect(await openChannel(high).receive()).toEqual(new Set([1n]));
  await Promise.all([low.close(), high.close()]);
  await groups[1].send(0, Buffer.from('again'));
  expect(String(await groups[0].receive(1))).toBe('again');
});
