// zeromq.js: a pair of sockets over ipc.
import { Pair } from 'zeromq';

export async function open(role, channel) {
  const socket = new Pair();
  if (role === 'server') {
    await socket.bind(`ipc://@ucx-ts-bench-${process.pid}`);
    channel.tell(socket.lastEndpoint);
  } else socket.connect(await channel.next());

  return {
    ping: {
      async client(data, _into, count, laps) {
        let answer;
        laps[0] = performance.now();
        for (let lap = 1; lap <= count; lap++) {
          await socket.send(data);
          [answer] = await socket.receive();
          laps[lap] = performance.now();
        }
        return answer;
      },
      async server(_data, _into, count) {
        for (let lap = 0; lap < count; lap++) await socket.send(await socket.receive());
      },
    },
    flood: {
      async client(data, _into, count) {
        for (let sent = 0; sent < count; sent++) await socket.send(data);
        await socket.receive();
      },
      async server(_data, _into, count) {
        let last;
        for (let received = 0; received < count; received++) [last] = await socket.receive();
        await socket.send('');
        return last;
      },
    },
  };
}
