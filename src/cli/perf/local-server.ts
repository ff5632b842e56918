// The second process of `ucx-ts perf` on one machine.
import { createWorker } from '../../api/index.ts';
import { serve } from './exchange.ts';

async function main(): Promise<void> {
  const worker = createWorker();
  const listener = await worker.listen();
  process.send!(listener.address);
  await serve(worker, await listener.accept());
  await worker.close();
}

process.on('disconnect', () => process.exit());
void main();
