// What the model-based test draws, and what the six promises say of it.
import fc from 'fast-check';

const [KIB, MIB] = [1024, 1024 * 1024];
/** Where a carrier or one of UCX's protocols changes: short, batch, pool, segment, record, piece, rendezvous, chunk. */
const THRESHOLDS = [100, 2 * KIB, 4 * KIB, 8 * KIB, 32 * KIB, 63 * KIB, 128 * KIB, MIB];
const HEADERS = [0, 8, 900];
export const MOST_HELD_BYTES = 64 * MIB;
const FLOOD_BYTES = 96 * MIB;
/** What a receiver is taken to spend on a message, beyond its data. */
export const MESSAGE_BYTES = 512;

const size = fc.oneof(
  fc.constantFrom(0, 1, 8),
  fc.tuple(fc.constantFrom(...THRESHOLDS), fc.integer({ min: -40, max: 8 })).map(([at, by]) => at + by),
);

const run = fc.record({
  way: fc.constantFrom('send', 'tag', 'active', 'stream'),
  size,
  header: fc.constantFrom(...HEADERS),
  count: fc.constantFrom(1, 3, 40, 300),
});

export const plans = fc
  .record({
    transport: fc.constantFrom('sm', 'tcp'),
    met: fc.constantFrom('port', 'secret', 'address', 'manager'),
    ring: fc.constantFrom('auto', 'always', 'never'),
    runs: fc.array(run, { minLength: 1, maxLength: 4 }),
    floods: fc.integer({ min: 0, max: 4 }).map((number) => number === 2),
    awaits: fc.constantFrom('each', 'all'),
    reader: fc.constantFrom('quick', 'slow', 'blocked', 'late'),
    allocates: fc.boolean(),
    accesses: fc.record({
      size,
      count: fc.constantFrom(0, 3, 12),
      owner: fc.constantFrom('idle', 'blocked', 'revokes'),
    }),
    other: fc.constantFrom('none', 'killed', 'stopped', 'dies in a write'),
    leaves: fc.constantFrom('close', 'finish', 'exit', 'thread exits', 'thread parks', 'killed'),
  })
  .map(makeValid);

/** Played before those that are drawn. Its tags take the most of UCX's pool. */
export const FULLEST = makeValid({
  transport: 'sm',
  met: 'port',
  ring: 'auto',
  runs: [{ way: 'tag', size: 2 * KIB, header: 0, count: 1 }],
  floods: true,
  awaits: 'each',
  allocates: false,
  accesses: { size: 8, count: 0, owner: 'idle' },
  other: 'none',
  leaves: 'close',
});

function makeValid(drawn) {
  // A region's close waits for its peers to let go, which a parked one never does.
  const isStuck = drawn.leaves === 'thread parks' && drawn.accesses.owner === 'revokes';
  const plan = isStuck ? { ...drawn, accesses: { ...drawn.accesses, owner: 'blocked' } } : drawn;
  // A worker that is reached by address has no endpoint to receive on.
  const byAddress = { send: 'active', stream: 'tag' };
  const runs = plan.runs.map(({ way, size, header, count }) => ({
    way: (plan.met === 'address' && byAddress[way]) || way,
    size: way === 'stream' ? Math.max(size, 1) : size,
    header,
    count: Math.min(count, Math.ceil((6 * MIB) / (size + 1))),
  }));
  if (!plan.floods) return { ...plan, runs };
  const size = Math.max(runs[0].size, 2 * KIB);
  const count = Math.ceil(FLOOD_BYTES / (size + MESSAGE_BYTES));
  return { ...plan, reader: 'late', runs: [{ ...runs[0], size, count }] };
}

/** In the order that they are sent. */
export function messagesOf({ runs }) {
  return runs
    .flatMap(({ count, ...message }) => Array.from({ length: count }, () => message))
    .map((message, index) => ({ ...message, index }));
}

const SOURCE = Buffer.from(
  Uint32Array.from({ length: MIB / 2 }, (_, index) => Math.imul(index, 0x9e3779b1)).buffer,
);

/** Neighbours differ from their first byte on. */
export const contentOf = (index, length) => SOURCE.subarray((index * 7) % 65_521).subarray(0, length);

/** A counter, and then a slot for each put. The counter says how many have landed. */
export const slotOf = ({ size }, index) => 8 + index * size;

/** Only a sender that is killed may lose what it has sent, and then only from some message on. */
export const mustAllArrive = ({ leaves }) => leaves !== 'killed';

/** Whether the reader is to see a clean end. */
export const endsCleanly = ({ leaves }) => ['close', 'finish'].includes(leaves);
