// Plays the same random calls on a pair of node:net's sockets and on a pair of ours, and compares what each end saw.
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { KINDS, serversOf } from './sockets.js';

const PATIENT = { interval: 1, timeout: 20_000 };

/** Records a socket's events. How bytes are cut into chunks is up to the transport, so they count as one text. */
function watch(socket) {
  const end = { socket, log: [], text: '', writes: 0 };
  for (const name of ['end', 'finish']) socket.on(name, () => end.log.push(name));
  socket.on('error', (error) => end.log.push(`error ${error.code}`));
  socket.on('close', (hadError) => end.log.push(`close ${hadError}`));
  socket.on('data', (chunk) => (end.text += chunk));
  return end;
}

function write(end, size, method = 'write') {
  const text = String(end.writes++ % 10).repeat(size);
  end.socket[method](text, (error) => end.log.push(`${method} ${error?.code ?? 'done'}`));
}

const CALLS = {
  write: (end, size) => write(end, size),
  corkedWrites(end, size) {
    end.socket.cork();
    for (const part of [size, 1, size]) write(end, part);
    end.socket.uncork();
  },
  writeAndDestroy(end, size) {
    for (const part of [size, 1]) write(end, part);
    end.socket.destroy();
  },
  endWith: (end, size) => write(end, size, 'end'),
  end: ({ socket }) => socket.end(),
  pause: ({ socket }) => socket.pause(),
  resume: ({ socket }) => socket.resume(),
  destroy: ({ socket }) => socket.destroy(),
  destroyWithError: ({ socket }) => socket.destroy(Object.assign(new Error(), { code: 'OURS' })),
  destroySoon: ({ socket }) => socket.destroySoon(),
  // Once a socket has ended its side, Node fails with an EINVAL of libuv's and never closes it.
  reset: ({ socket }) => socket.writableEnded || socket.resetAndDestroy(),
};

function stateOf({ socket, log, text }) {
  const { readyState, pending, destroyed, bytesRead, bufferSize } = socket;
  return { log: [...log], text, readyState, pending, destroyed, bytesRead, bufferSize };
}

async function connectedEnds(net, halfOpenClient, halfOpenServer) {
  const { server, client, accepted } = await serversOf(net).pair(
    { allowHalfOpen: halfOpenServer, noDelay: true },
    { allowHalfOpen: halfOpenClient, noDelay: true },
  );
  server.close();
  return [client, accepted].map(watch);
}

/** Loopback delivers within the call that sends, so a few turns with no change mean that Node has finished. */
async function settled(ends) {
  let states;
  for (let turn = 0, quiet = 0; quiet < 6 && turn < 1000; turn++) {
    await nextTurn();
    const before = JSON.stringify(states);
    states = ends.map(stateOf);
    quiet = JSON.stringify(states) === before ? quiet + 1 : 0;
  }
}

test('random calls give the events and states of node:net', async () => {
  const names = ['write', 'write', 'write', 'corkedWrites', 'resume', ...Object.keys(CALLS)];
  const call = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.constantFrom(0, 1, 100, 2000));
  const play = async (halfOpenClient, halfOpenServer, calls) => {
    const [theirs, ours] = await Promise.all(
      KINDS.map(([, net]) => connectedEnds(net, halfOpenClient, halfOpenServer)),
    );
    try {
      for (const [name, side, size] of [...calls, ['resume', 0], ['resume', 1], ['end', 0], ['end', 1]]) {
        for (const ends of [theirs, ours]) CALLS[name](ends[side], size);
        await settled(theirs);
        await vi.waitFor(() => expect(ours.map(stateOf)).toEqual(theirs.map(stateOf)), PATIENT);
        // No event tells when a peer that has ended has closed too, and the next write depends on it.
        if (ours.some(({ socket }) => socket.destroyed))
          await Promise.all(ours.map(({ socket }) => socket.endpoint.closed));
      }
    } finally {
      for (const { socket } of [...theirs, ...ours]) socket.destroy();
    }
  };
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.boolean(),
    fc.array(call, { maxLength: 10, size: 'max' }),
    play,
  );
  await fc.assert(property, { numRuns: 150, seed: 1, endOnFailure: true });
});
