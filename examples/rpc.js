// Calls over active messages. The header names the call, so the server can refuse a body before it moves.
import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { createWorker } from 'ucx-ts';

const [REQUEST, RESPONSE] = [1, 2];
const MAX_BODY_BYTES = 1024 * 1024;
const json = (value) => Buffer.from(JSON.stringify(value));

const METHODS = {
  upper: (body) => String(body).toUpperCase(),
  sha256: (body) => createHash('sha256').update(body).digest('hex'),
  slow: () => sleep(60_000, 'done', { ref: false }),
};

async function server(worker) {
  async function answer(method, message) {
    if (message.length <= MAX_BODY_BYTES) return METHODS[method](await message.read());
    message.drop();
    throw new Error(`${message.length} bytes is too large`);
  }
  worker.onActive(REQUEST, async (message) => {
    const { id, method } = JSON.parse(message.header);
    const outcome = await answer(method, message).then(
      (result) => ({ result }),
      (error) => ({ error: error.message }),
    );
    // A client that has left needs no answer.
    await message.endpoint.sendActive(RESPONSE, json(outcome), { header: json(id) }).catch(() => {});
  });

  const listener = await worker.listen();
  fork(process.argv[1], [listener.address.port]).on('exit', (code) => {
    process.exitCode = code ?? 1;
    void worker.close();
  });
  for await (const endpoint of listener) console.log(`serving a client over ${endpoint.transports[0]}`);
}

async function client(worker, port) {
  const endpoint = await worker.connect({ port });
  const responses = new EventEmitter();
  worker.onActive(RESPONSE, async (message) => responses.emit(String(message.header), await message.read()));

  let lastId = 0;
  async function call(method, body, deadlineMs = 10_000) {
    const [id, signal] = [++lastId, AbortSignal.timeout(deadlineMs)];
    const [[response]] = await Promise.all([
      once(responses, String(id), { signal }),
      endpoint.sendActive(REQUEST, body, { header: json({ id, method }), reply: true, signal }),
    ]);
    const { result, error } = JSON.parse(response);
    if (error !== undefined) throw new Error(error);
    return result;
  }

  console.log('sha256:', await call('sha256', Buffer.alloc(MAX_BODY_BYTES, 'x')));
  console.log('oversize:', await call('sha256', Buffer.alloc(64 * MAX_BODY_BYTES)).catch(String));
  console.log('slow:', await call('slow', Buffer.alloc(0), 100).catch((error) => error.cause.name));
  console.log('upper:', await call('upper', Buffer.from('still connected')));
  await worker.close();
}

const worker = createWorker({ config: { NET_DEVICES: 'lo' } });
await (process.argv[2] ? client(worker, Number(process.argv[2])) : server(worker));
