// An answer that comes within microseconds is taken inside receiveTag, which needs a peer on another core.
import { describe, test } from 'vitest';
import { expectCleanExits, startPair } from '../support/child.js';
import { TRANSPORTS } from '../support/pair.js';

const LAPS = 20_000;

describe.each(TRANSPORTS)('quick answers over %s', (_name, config) => {
  test('keep their tag, their length and their truncation', async () => {
    const { server, client } = await startPair(
      async ({ args, accept, pattern }) => {
        const { worker, peer } = await accept();
        for (let lap = 0, into = Buffer.alloc(0); lap < args.laps; lap++) {
          await worker.receiveTag(0, { into });
          await peer.sendTag(0x100 + (lap % 256), pattern(lap % 24, lap));
        }
        await peer.closed;
      },
      async ({ args, connect, assert, failure, pattern }) => {
        const { worker, peer } = await connect();
        for (let lap = 0, into = new Uint32Array(4); lap < args.laps; lap++) {
          const length = lap % 24;
          await peer.sendTag(0, Buffer.alloc(0));
          const answer = worker.receiveTag(0x100, { into, mask: 0xf00 });
          if (length > 16)
            assert.match((await failure(answer)).message, RegExp(`of ${length} bytes.* into 16`));
          else {
            const tag = BigInt(0x100 + (lap % 256));
            assert.deepEqual(await answer, { tag, length, data: pattern(length, lap) });
          }
        }
        await peer.close();
      },
      { config, laps: LAPS },
    );
    await expectCleanExits(server, client);
  });

  test('do not keep active messages waiting', async () => {
    const { server, client } = await startPair(
      async ({ args, accept }) => {
        const { worker, peer } = await accept();
        for (let lap = 0, into = Buffer.alloc(8); lap < args.laps; lap++) {
          await worker.receiveTag(0, { into });
          await Promise.all([peer.sendActive(1, into), peer.sendTag(0, into)]);
        }
        await peer.closed;
      },
      async ({ args, connect, assert }) => {
        const { worker, peer } = await connect();
        let handled = 0;
        worker.onActive(1, () => void handled++);
        for (let lap = 0, into = Buffer.alloc(8); lap < args.laps; lap++) {
          await peer.sendTag(0, into);
          await worker.receiveTag(0, { into });
          assert(handled >= lap, `${handled} handled in lap ${lap}`);
        }
        await peer.close();
      },
      { config, laps: LAPS },
    );
    await expectCleanExits(server, client);
  });
});
