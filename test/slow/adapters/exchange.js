// Sends the sample values and checks the peer's. With no port it listens, and prints one.
import assert from 'node:assert/strict';
import { createWorker } from 'ucx-ts';
import { openChannel } from 'ucx-ts/channel';
import { assertSampleValues, sampleValues } from '../../adapters/values.js';

const worker = createWorker();
const port = Number(process.argv[2]);
const listener = port ? undefined : await worker.listen();
if (listener) console.log(listener.address.port);
const channel = openChannel(await (listener?.accept() ?? worker.connect({ port })));

const { Float16Array } = globalThis;
const sent = Promise.all(
  [Float16Array ? new Float16Array(1) : 'none', sampleValues()].map((value) => channel.send(value)),
);
if (Float16Array) assert.equal(await channel.receive(), 'none');
else await assert.rejects(channel.receive(), /this Node has no Float16Array/);
assertSampleValues(await channel.receive());
await sent;
await worker.close();
