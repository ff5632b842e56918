import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinGroup } from 'ucx-ts/group';
import { afterEach, expect, test, vi } from 'vitest';
import { freePlace } from '../support/place.js';
import { script, startRank } from './support.js';
import { startTorchStore } from './torch-store.js';

afterEach(() => vi.unstubAllEnvs());

const closeAll = (groups) => Promise.all(groups.map((group) => group.close()));
const messagesOf = (joins) =>
  Promise.all(
    joins.map((join) =>
      join.then(
        () => 'joined',
        ({ code, message }) => `${code} ${message}`,
      ),
    ),
  );

// All ranks share this thread, so none could join if one of them blocked the event loop.
test('ranks may come in any order, and a stranger does no harm', async () => {
  const place = await freePlace();
  const join = (rank) => joinGroup({ rank, size: 3, ...place });
  const early = join(2);
  await sleep(50);
  const first = join(0);
  await vi.waitFor(async () => {
    const stranger = connect(place).end('GET / HTTP/1.0\n\n').resume();
    await once(stranger, 'close');
  }, 20_000);
  const groups = await Promise.all([first, join(1), early]);
  expect(groups.map(({ rank, size }) => `${rank}/${size}`)).toEqual(['0/3', '1/3', '2/3']);
  const endpoint = await groups[2].endpoint(0);
  expect(await groups[2].endpoint(0)).toBe(endpoint);
  await endpoint.sendTag(1, Buffer.from('hello'));
  expect(String((await groups[0].worker.receiveTag(1)).data)).toBe('hello');
  await closeAll(groups);
  await expect(groups[0].endpoint(1)).rejects.toMatchObject({ code: 'ERR_UCX_CLOSED' });
});

function joinByOwnAllgather(places) {
  const waiting = [];
  const allgather = (bytes) =>
    new Promise((resolve) => {
      waiting.push({ bytes, resolve });
      if (waiting.length === places.length)
        waiting.forEach((each) => each.resolve(waiting.map((other) => other.bytes)));
    });
  return places.map(([rank, size, secret]) => joinGroup({ rank, size, allgather, secret }));
}

test("the caller's own allgather does without a launcher", async () => {
  const groups = await Promise.all(
    joinByOwnAllgather([
      [0, 2],
      [1, 2],
    ]),
  );
  expect(groups.map(({ rank }) => rank)).toEqual([0, 1]);
  await closeAll(groups);
  expect(
    await messagesOf(
      joinByOwnAllgather([
        [1, 2],
        [1, 2],
      ]),
    ),
  ).toEqual(Array(2).fill('ERR_UCX_JOIN joinGroup: two processes have rank 1.'));
});

test.each([
  [
    'a doubled rank',
    [
      [0, 3],
      [1, 3],
      [1, 3],
    ],
    'two processes have rank 1',
  ],
  [
    'a doubled rank 0',
    [
      [0, 2],
      [0, 2],
    ],
    'two processes have rank 0',
  ],
  [
    'sizes that disagree',
    [
      [0, 2],
      [1, 3],
    ],
    'rank 1 has a size of 3, and rank 0 a size of 2',
  ],
])('%s gives every rank the cause', async (_, ranks, cause) => {
  const place = await freePlace();
  // Rank 0 would stay a while, to tell those that are still to come.
  const stop = new AbortController();
  const [first, ...others] = ranks.map(([rank, size]) =>
    joinGroup({ rank, size, ...place, signal: stop.signal }),
  );
  const firstMessage = messagesOf([first]);
  expect(await messagesOf(others)).toEqual(others.map(() => `ERR_UCX_JOIN joinGroup: ${cause}.`));
  stop.abort();
  expect(await firstMessage).toEqual([expect.stringMatching(new RegExp(`${cause}|^ABORT_ERR`))]);
});

test('only a rank with the secret gets in', async () => {
  const place = { size: 2, ...(await freePlace()) };
  const first = joinGroup({ rank: 0, ...place, secret: 'right' });
  for (const secret of ['wrong', undefined])
    await expect(joinGroup({ rank: 1, ...place, secret })).rejects.toMatchObject({
      code: 'UCS_ERR_REJECTED',
    });
  vi.stubEnv('NODE_UCX_SECRET', 'right');
  await closeAll(await Promise.all([first, joinGroup({ rank: 1, ...place })]));
});

test('the secret also guards a job whose launcher knows none', async () => {
  const joins = joinByOwnAllgather([
    [0, 2, 'right'],
    [1, 2, 'wrong'],
  ]);
  expect(await messagesOf(joins)).toEqual(Array(2).fill(expect.stringContaining('has another secret')));
});

test("a rank finds a restarted rank 0, though torchrun's store has the old one's port", async () => {
  const store = await startTorchStore();
  const source = 'await (await joinGroup({ timeout: 30_000 })).close();';
  const start = (rank, restarts) =>
    startRank(rank, 2, store.place, script(source), {
      TORCHELASTIC_USE_AGENT_STORE: 'True',
      TORCHELASTIC_RUN_ID: 'job',
      TORCHELASTIC_RESTART_COUNT: restarts,
    });
  const old = start(0, '0');
  await once(store.events, 'get');
  process.kill(old.pid, 'SIGKILL');
  await old.exited;
  const early = start(1, '1');
  await once(store.events, 'get');
  expect(await Promise.all([start(0, '0').exited, early.exited])).toMatchObject([{ code: 0 }, { code: 0 }]);
});

test.concurrent('a rank that never comes is named to all', async () => {
  const place = await freePlace();
  const joins = [
    joinGroup({ rank: 1, size: 3, ...place }),
    joinGroup({ rank: 0, size: 3, ...place, timeout: 2000 }),
  ];
  expect(await messagesOf(joins)).toEqual(
    Array(2).fill('UCS_ERR_TIMED_OUT joinGroup: rank 2 of 3 did not come in time.'),
  );
});

test.concurrent('the earliest deadline ends the wait for all', async () => {
  const place = await freePlace();
  const [first, hurried] = await messagesOf([
    joinGroup({ rank: 0, size: 3, ...place }),
    joinGroup({ rank: 2, size: 3, ...place, timeout: 2000 }),
  ]);
  expect([first, hurried]).toEqual([
    expect.stringContaining('rank 1 of 3 did not come'),
    expect.stringMatching(/^UCS_ERR_TIMED_OUT/),
  ]);
});

test('without rank 0, a rank says where it looked, or stops at its signal', async () => {
  const place = { rank: 1, size: 2, ...(await freePlace()) };
  await expect(joinGroup({ ...place, timeout: 300 })).rejects.toThrow(
    `rank 0 did not listen at ${place.host} port ${place.port}`,
  );
  await expect(joinGroup({ ...place, signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test.each([
  [{ WORLD_SIZE: '2', RANK: '2' }, {}, "RANK must be an integer from 0 to 1, and is '2'"],
  [{ WORLD_SIZE: '2', RANK: '1' }, {}, 'MASTER_ADDR is not'],
  [{ SLURM_STEP_NUM_TASKS: '4' }, {}, 'srun --mpi=pmix'],
  [{ SLURM_STEP_NUM_TASKS: '4', WORLD_SIZE: '1', RANK: '0' }, {}, 'SLURM_STEP_NUM_TASKS is 4'],
  [{ PMI_PORT: 'localhost:1', PMI_ID: '0' }, {}, 'without -pmi-port'],
  [{ RANK: '1' }, {}, 'WORLD_SIZE must be an integer'],
  [{}, { rank: 0 }, 'size must be a number'],
  [{}, { rank: 0, size: 2 }, 'port must be a number'],
  [{}, { timout: 1 }, "Unknown option 'timout'"],
])('the environment %j and the options %j are refused', async (env, options, message) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  await expect(joinGroup(options)).rejects.toThrow(message);
});
