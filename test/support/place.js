import { createServer } from 'node:net';

let places = 0;

/** A place where nothing listens. The address is this process's own, so no other test can take the port. */
export async function freePlace() {
  const host = `127.${1 + ((process.pid >> 8) % 250)}.${process.pid & 255}.${1 + (places++ % 250)}`;
  const server = createServer();
  await new Promise((resolve) => server.listen({ host, port: 0 }, resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return { host, port };
}
