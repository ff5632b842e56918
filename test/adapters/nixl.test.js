// The peer is a C program with a reader and a writer of its own for NIXL's format.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { UcxError } from 'ucx-ts';
import { createAgent } from 'ucx-ts/nixl';
import { addressOf, UCS_MEMORY_TYPE_ROCM } from 'ucx-ts/raw';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cProgram } from '../support/c-example.js';
import { failure, KIB, MIB, pattern, staysPending } from '../support/data.js';
import { TRANSPORTS } from '../support/pair.js';
import { startPeer } from './c-peer.js';

const command = cProgram(join(import.meta.dirname, 'nixl-peer.c'));
const hex = (data) => `x${Buffer.from(data).toString('hex')}`;
const unhex = (text) => Buffer.from(text, 'hex');
const block = ({ address }, offset, length) => ({ address: address + BigInt(offset), length });
const blocksOf = (region, length) =>
  Array.from({ length: region.length / length }, (_, index) => block(region, index * length, length));
const DEATH = /^UCS_ERR_(CONNECTION_RESET|ENDPOINT_TIMEOUT)$/;

function testAgent(name, options) {
  const agent = createAgent(name, options);
  onTestFinished(() => agent.close({ timeout: 500 }).catch(() => {}));
  return agent;
}

/** A process may go on for a moment after the signal. */
async function freeze(pid) {
  process.kill(pid, 'SIGSTOP');
  await expect
    .poll(() => readFileSync(`/proc/${pid}/stat`, 'utf8'), { interval: 2, timeout: 10_000 })
    .toMatch(/\) T /);
}

describe.each(TRANSPORTS)("with NIXL's wire over %s", (transport, config) => {
  async function meet() {
    const env = config.TLS ? { UCX_TLS: config.TLS } : { UCX_MM_ERROR_HANDLING: 'y' };
    const c = startPeer(command('prefill'), { env });
    const agent = testAgent('decode', { config });
    const metadata = unhex(await c.ask('metadata'));
    const peer = await agent.addPeer(metadata, { sharedMemory: true });
    const peek = async ({ address, length }) => unhex(await c.ask(`peek ${address} ${length}`));
    const receive = async () => (await c.ask('receive')).split(' ').map(unhex);
    return { c, agent, metadata, peer, peek, receive };
  }

  test('we read and write its blocks, and notify it', async () => {
    const { c, agent, peer, peek, receive } = await meet();
    expect(peer.name).toBe('prefill');
    expect(peer.endpoint.transports[0] === 'tcp').toBe(transport === 'tcp');
    expect(peer.regions).toMatchObject([
      { length: MIB, type: 'DRAM', device: 0 },
      { length: MIB, type: 'DRAM', device: 0 },
      { length: MIB, type: 'VRAM', device: 3 },
    ]);
    const pool = agent.register(Buffer.alloc(MIB));
    const local = agent.prepare(blocksOf(pool, 16 * KIB));
    const theirs = peer.regions.flatMap((region) => blocksOf(region, 16 * KIB));
    const remote = peer.prepare(theirs);

    // Some follow each other on both sides, some on one, and two only across regions.
    const [slots, indices] = [
      [0, 1, 2, 3, 4, 5, 9, 10],
      [63, 64, 65, 66, 191, 7, 8, 130],
    ];
    await peer.read(local.select(slots), remote.select(indices), { notify: 'request 7' });
    const expected = Buffer.alloc(MIB);
    for (const [n, slot] of slots.entries()) (await peek(theirs[indices[n]])).copy(expected, slot * 16 * KIB);
    expect(pool.bytes.equals(expected)).toBe(true);
    expect((await receive()).map(String)).toEqual(['decode', 'request 7']);

    pattern(MIB).copy(pool.bytes);
    const written = peer.write([pool], [peer.regions[1]], { notify: new Uint8Array() });
    expect((await receive()).map(String)).toEqual(['decode']);
    expect((await peek(block(peer.regions[1], MIB - KIB, KIB))).equals(pattern(MIB).subarray(-KIB))).toBe(
      true,
    );
    await written;

    for (const size of [20 * KIB, 200 * KIB]) {
      await peer.notify(pattern(size));
      expect((await receive())[1].equals(pattern(size))).toBe(true);
    }

    expect(await agent.addPeer(unhex(await c.ask('partial')))).toBe(peer);
    await peer.read([block(pool, 0, 64)], [peer.regions[3]]);
    expect(pool.bytes.subarray(0, 64)).toEqual(Buffer.alloc(64, 7));
  });

  test('it reads and writes a buffer, a pointer and an allocated region of ours, and notifies us', async () => {
    const { c, agent, peer, peek } = await meet();
    const size = 100 * KIB;
    const foreign = Buffer.alloc(size);
    const regions = [
      agent.register(Buffer.alloc(size)),
      agent.register({ pointer: addressOf(foreign), length: size }),
      agent.register(agent.worker.context.allocate(size)),
    ];
    const contents = regions.map(({ bytes }, seed) => (bytes ?? foreign).fill(pattern(size, seed)));
    const theirs = regions.map((_, index) => block(peer.regions[0], index * size, size));
    const blocks = (order) =>
      order.map((from, n) => `${theirs[from].address} ${regions[n].address} ${size}`).join(' ');
    expect(await c.ask(`add ${hex(agent.metadata())}`)).toBe('0');

    expect(await c.ask(`read ${hex('read')} ${blocks([0, 1, 2])}`)).toBe('0');
    expect(await agent.receive()).toEqual({ from: 'prefill', message: Buffer.from('read') });
    expect((await peek(theirs[1])).equals(pattern(size, 1))).toBe(true);

    const writing = c.ask(`write ${hex('written')} ${blocks([2, 0, 1])}`);
    expect(String((await agent.receive()).message)).toBe('written');
    expect([2, 0, 1].map((seed, n) => contents[n].equals(pattern(size, seed)))).toEqual([true, true, true]);
    expect(await writing).toBe('0');

    expect(await c.ask(`notify ${hex(pattern(200 * KIB))}`)).toBe('0');
    expect((await agent.receive()).message.equals(pattern(200 * KIB))).toBe(true);
  });

  test('a removed peer can be added again, and its death ends what is pending', async () => {
    const { c, agent, metadata, peer: removed } = await meet();
    const pool = agent.register(Buffer.alloc(MIB));
    const [region] = removed.regions;
    await removed.read([pool], [region]);
    await removed.close();
    expect(await removed.closed).toBe(undefined);
    await expect(removed.read([pool], [region])).rejects.toMatchObject({ code: 'ERR_UCX_CLOSED' });

    const peer = await agent.addPeer(metadata, { sharedMemory: true });
    await peer.write([pool], [region]);
    await freeze(c.pid);
    const reading = failure(peer.read([pool], [region], { notify: 'never' }));
    const writing = failure(peer.write([block(pool, 0, 8)], [block(region, 0, 8)]));
    expect(await staysPending(Promise.race([reading, writing]), 20)).toBe(true);
    process.kill(c.pid, 'SIGKILL');
    expect((await reading).code).toMatch(DEATH);
    expect((await writing).code).toMatch(DEATH);
    expect((await peer.closed).code).toMatch(DEATH);
    expect((await failure(peer.write([pool], [region]))).code).toMatch(DEATH);
  });
});

test("a peer on this machine with UCX's default settings answers", async () => {
  const c = startPeer(command('prefill'));
  const agent = testAgent('decode');
  const pool = agent.register(Buffer.alloc(3));
  const peer = await agent.addPeer(unhex(await c.ask('metadata')));
  await peer.read([pool], [block(peer.regions[1], 0, 3)]);
  expect([peer.endpoint.transports, [...pool.bytes]]).toEqual([['tcp'], [1, 2, 3]]);
});

test('a peer that never answers its first transfer is removed', async () => {
  const c = startPeer(command('prefill'), { env: { UCX_MM_ERROR_HANDLING: 'y' } });
  const agent = testAgent('decode');
  const pool = agent.register(Buffer.alloc(MIB));
  const peer = await agent.addPeer(unhex(await c.ask('metadata')), { timeout: 400, sharedMemory: true });
  await freeze(c.pid);
  await expect(peer.read([pool], [peer.regions[0]])).rejects.toMatchObject({ code: 'UCS_ERR_TIMED_OUT' });
  expect(await peer.closed).toMatchObject({ code: 'UCS_ERR_CANCELED' });
});

describe('damaged metadata', () => {
  async function sample() {
    const c = startPeer(command('prefill'), { env: { UCX_TLS: 'tcp' } });
    const good = unhex(await c.ask('metadata'));
    const after = (text) => good.indexOf(text, 0, 'latin1') + text.length;
    const agent = testAgent('decode', { config: { TLS: 'tcp' } });
    const changed = (at, ...bytes) => Buffer.from(good).fill(Buffer.from(bytes), at, at + bytes.length);
    // A field's bytes come after its tag and length. A section has its type and count, and then descriptors.
    const at = { address: after('UCX|c') + 8, type: after('nixlSDList|t') + 8 };
    return { agent, good, after, changed, at: { ...at, region: at.type + 31, key: at.type + 55 }, c };
  }

  test('gets an error that names the cause', async () => {
    const { agent, good, after, changed, at, c } = await sample();
    const cases = [
      [Buffer.from('{}'), "does not start with 'nixlSerDes|'"],
      [Buffer.concat([good, Buffer.alloc(3)]), '3 bytes follow its last field'],
      [changed(after('Agent'), 3), "the field 'Agent' at byte 11 has a wrong length"],
      [changed(after('Conns') + 15, 0x7f), "the field 't' at byte"],
      [
        Buffer.from(good.toString('latin1').replaceAll('UCX', 'GDS'), 'latin1'),
        'the backend "GDS", and not UCX',
      ],
      [changed(at.type, 4), 'memory type 4 is neither DRAM nor VRAM'],
      [changed(at.region + 15, 1), 'no memory has'],
      [changed(at.address, 0x27), 'bare worker address: its format, 8, is unknown'],
      [changed(at.key + 7, 0xff), 'bare key: it is cut short'],
      [changed(at.key + 8, 99), 'bare key: this UCX knows no memory type 99'],
      [unhex(await c.ask('partial')), "it has no address, and 'prefill' is not a peer yet"],
      ...Array.from({ length: good.length - 11 }, (_, n) => [good.subarray(0, 11 + n), 'it is cut short']),
    ];
    for (const [metadata, cause] of cases) {
      const error = await failure(agent.addPeer(metadata));
      expect([error.name, error.message]).toEqual(['TypeError', expect.stringContaining(cause)]);
    }

    const other = testAgent('other');
    const address = Buffer.from(BigUint64Array.of(other.register(Buffer.alloc(64)).address).buffer);
    const own = other.metadata();
    own[own.lastIndexOf(Buffer.concat([Buffer.alloc(7), address, Buffer.of(64)])) + 7] ^= 8;
    await expect(agent.addPeer(own)).rejects.toThrow('its two lists of regions differ');
  });

  test("a key to a GPU that is out of reach leaves the peer's other regions of use", async () => {
    const { agent, changed, at } = await sample();
    const peer = await agent.addPeer(changed(at.key + 8, UCS_MEMORY_TYPE_ROCM));
    const pool = agent.register(Buffer.alloc(2));
    const [first, second] = peer.regions.map((region) => block(region, 0, 1));
    const refused = peer.read(blocksOf(pool, 1), [second, first]);
    await expect(refused).rejects.toMatchObject({ code: 'UCS_ERR_UNSUPPORTED' });
    expect([...pool.bytes]).toEqual([0, 0]);
    await peer.read([block(pool, 0, 1)], [second]);
    expect([...pool.bytes]).toEqual([1, 0]);
  });

  test('in seeded places leaves the agent working', async () => {
    const { agent, good, after, at } = await sample();
    // The machine's id comes before UCX's checksum of 'tcp', and the port after its attributes. Both must stay our peer's.
    const tcp = good.indexOf(Buffer.of(0xcf, 0x19), at.address + 9);
    const place = fc.oneof(
      fc.nat(good.length - 1),
      fc.integer({ min: at.address, max: after('MemSection') - 20 }),
      fc.integer({ min: at.key, max: at.key + 8 }),
    );
    const damages = fc.array(fc.tuple(place, fc.integer({ min: 1, max: 255 })), {
      minLength: 1,
      maxLength: 4,
    });
    const errors = [];
    for (const damage of fc.sample(damages, { seed: 1, numRuns: 300 })) {
      const metadata = Buffer.from(good);
      for (const [index, bits] of damage) metadata[index] ^= bits;
      good.copy(metadata, tcp - 14, tcp - 14, tcp + 2);
      good.copy(metadata, tcp + 19, tcp + 19, tcp + 21);
      await agent.addPeer(metadata).then(
        (peer) => peer.close(),
        (error) => errors.push(error),
      );
    }
    const causes = errors
      .filter((error) => !(error instanceof UcxError))
      .map(({ message }) => message.split(':')[0]);
    expect(new Set(causes)).toEqual(
      new Set(["Not usable as NIXL's metadata", 'Not a usable bare worker address', 'Not a usable bare key']),
    );
    const [peer, pool] = [await agent.addPeer(good), agent.register(Buffer.alloc(3))];
    await peer.read([pool], [block(peer.regions[1], 0, 3)]);
    expect([...pool.bytes]).toEqual([1, 2, 3]);
  });
});

describe.each(TRANSPORTS)('two agents of ours over %s', (_transport, config) => {
  test('a notification follows its data, and a closed region is refused', async () => {
    const [a, b] = [testAgent('a', { config }), testAgent('b', { config })];
    const source = a.register(pattern(4 * MIB));
    const targets = [b.register(Buffer.alloc(2 * MIB)), b.register(b.worker.context.allocate(2 * MIB))];
    const [peer, again] = await Promise.all([a.addPeer(b.metadata()), a.addPeer(b.metadata())]);
    expect(again).toBe(peer);
    const remote = peer.prepare(targets);

    const written = peer.write(blocksOf(source, 2 * MIB), remote, { notify: 'done' });
    expect(await b.receive()).toEqual({ from: 'a', message: Buffer.from('done') });
    expect(Buffer.concat(targets.map(({ bytes }) => bytes)).equals(pattern(4 * MIB))).toBe(true);
    await written;

    const stale = b.metadata();
    await targets[0].close();
    await expect(peer.read(blocksOf(source, 2 * MIB), remote)).rejects.toMatchObject({
      code: 'ERR_UCX_CLOSED',
    });
    const later = b.register(pattern(64, 5), { device: 2 });
    await a.addPeer(stale);
    await a.addPeer(b.metadata({ regions: [later] }));
    expect(peer.regions).toEqual([
      { address: targets[1].address, length: 2 * MIB, type: 'DRAM', device: 0 },
      { address: later.address, length: 64, type: 'DRAM', device: 2 },
    ]);
    await peer.read([block(source, 0, 64)], [later]);
    expect(source.bytes.subarray(0, 64)).toEqual(pattern(64, 5));

    await b.close();
    expect(await peer.closed).toBe(undefined);
  });
});

test('blocks move while the event loop of an agent of ours is blocked', async () => {
  const source = `
    import { readSync, writeSync } from 'node:fs';
    import { createAgent } from 'ucx-ts/nixl';
    const agent = createAgent('prefill', { config: { TLS: 'tcp' } });
    agent.register(Buffer.alloc(${MIB}));
    writeSync(1, '= ' + agent.metadata().toString('hex') + '\\n');
    await agent.receive();
    writeSync(1, '= blocked\\n');
    readSync(0, Buffer.alloc(1));`;
  const owner = startPeer([process.execPath, '--input-type=module', '--eval', source]);
  const agent = testAgent('decode', { config: { TLS: 'tcp' } });
  const [from, into] = [agent.register(pattern(MIB)), agent.register(Buffer.alloc(MIB))];
  const peer = await agent.addPeer(unhex(await owner.answer()));
  await peer.notify('compute');
  expect(await owner.answer()).toBe('blocked');
  await peer.write([from], peer.regions, { notify: 'written' });
  await peer.read([into], peer.regions, { notify: 'read' });
  expect(into.bytes.equals(pattern(MIB))).toBe(true);
  process.kill(owner.pid, 'SIGKILL');
});

test('a wrong block is refused before anything moves', async () => {
  const [a, b] = [testAgent('a'), testAgent('b')];
  const ours = a.register(Buffer.alloc(100, 1));
  const memory = Buffer.alloc(200);
  const [left] = [b.register(memory.subarray(0, 100)), b.register(memory.subarray(100))];
  const peer = await a.addPeer(b.metadata());
  const write = (local, remote) =>
    peer.write([block(ours, 0, 8), local], [block(left, 0, 8), remote], { notify: 'no' });

  await expect(write(block(ours, 93, 8), block(left, 8, 8))).rejects.toThrow(/Block 1.* of agent 'a'/);
  for (const offset of [-1, 96, 193])
    await expect(write(block(ours, 8, 8), block(left, offset, 8))).rejects.toThrow(/Block 1.* of agent 'b'/);
  await expect(write(block(ours, 8, 8), block(left, 8, 9))).rejects.toThrow(
    /8 bytes here, and 9 at the peer/,
  );
  await expect(write(block(ours, 8, 8), null)).rejects.toThrow(TypeError);
  await expect(peer.write([ours], [])).rejects.toThrow(/1 local blocks for 0/);
  await expect(peer.write(peer.prepare([left]), [left])).rejects.toThrow(/another has prepared/);
  await expect(peer.write([ours], [left], { notify: 7 })).rejects.toThrow(TypeError);
  await expect(peer.write([ours], [left], { notif: 'x' })).rejects.toThrow(/Unknown option/);
  expect(() => a.prepare([ours]).select([1])).toThrow(RangeError);
  await ours.close();
  await expect(peer.write([ours], [left])).rejects.toThrow(RangeError);

  await peer.notify('first');
  expect(String((await b.receive()).message)).toBe('first');
  expect(memory).toEqual(Buffer.alloc(200));
});

test('a block is found among many regions that lie inside one another', () => {
  const agent = testAgent('a');
  const memory = Buffer.alloc(4000);
  const whole = agent.register(memory.subarray(0, 3000));
  for (let at = 3990; at > 0; at -= 10) agent.register(memory.subarray(at, at + 10));
  expect(agent.prepare([block(whole, 2985, 15), block(whole, 3500, 10)]).length).toBe(2);
  expect(() => agent.prepare([block(whole, 2995, 10)])).toThrow(RangeError);
});

test('a damaged notification costs one receive, and the rest are read after the close', async () => {
  const [a, b] = [testAgent('a'), testAgent('b')];
  const peer = await a.addPeer(b.metadata());
  await peer.endpoint.sendActive(0, Buffer.from('nixlSerDes|name'));
  for (const message of ['one', 'two']) await peer.notify(message);
  await peer.close();
  await expect(b.receive()).rejects.toMatchObject({ code: 'ERR_UCX_PROTOCOL' });
  await b.close();
  const rest = [];
  for await (const { message } of b) rest.push(String(message));
  expect(rest).toEqual(['one', 'two']);
  await expect(b.receive()).rejects.toMatchObject({ code: 'ERR_UCX_CLOSED' });
  expect(() => b.metadata()).toThrow('metadata: the agent is closed');
});

test('wrong arguments and names are refused', async () => {
  const [a, b, other] = [testAgent('a'), testAgent('b'), testAgent('b')];
  expect(() => createAgent('')).toThrow(RangeError);
  expect(() => createAgent('c', { remoteMemory: false })).toThrow(TypeError);
  expect(() => a.register({ pointer: 1, length: 1, memoryType: 'unknown' })).toThrow(/must be told/);
  expect(() => a.metadata({ regions: [b.register(Buffer.alloc(1))] })).toThrow(RangeError);
  await expect(a.addPeer('text')).rejects.toThrow(TypeError);
  await expect(a.addPeer(a.metadata())).rejects.toMatchObject({ code: 'UCS_ERR_ALREADY_EXISTS' });
  const peer = await a.addPeer(b.metadata());
  await expect(a.addPeer(other.metadata())).rejects.toMatchObject({ code: 'UCS_ERR_ALREADY_EXISTS' });
  void peer.close();
  expect((await a.addPeer(other.metadata())).regions).toEqual([]);
});
