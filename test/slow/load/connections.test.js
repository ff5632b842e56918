import { expect, test } from 'vitest';
import { startPair } from '../../support/child.js';

test('4,000 idle connections use next to no CPU', { timeout: 240_000 }, async () => {
  const end = async ({ args, listen, makeWorker, report, next, sleep }) => {
    const { worker, listener } = args.address ? { worker: makeWorker() } : await listen();
    for (let count = 0; count < 4000; count++)
      void (await (listener?.accept() ?? worker.connect(args.address))).receive();
    await sleep(1000);
    const shares = [];
    for (let second = 0; second < 9; second++) {
      const before = process.cpuUsage();
      await sleep(1000);
      const { user, system } = process.cpuUsage(before);
      shares.push((user + system) / 1e4);
    }
    // The median, as V8 shrinks its heap two or three times once a process falls idle, for 15% of a second each.
    await report(shares.sort((a, b) => a - b)[4]);
    await next();
  };
  const { server, client } = await startPair(end, end, {});
  const shares = [await server.next(), await client.next()];
  console.log(`% of a core: ${shares.join(' and ')}`);
  // Checking every peer in each of UCX's keep-alive rounds takes 20%.
  for (const share of shares) expect(share).toBeLessThan(2);
});
