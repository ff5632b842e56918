// Linux's sockaddr_in and sockaddr_in6, which C libraries take from the system's headers.

import koffi from 'koffi';
import { ahead } from './ahead.ts';
import { checkPointer, viewOf, type Pointer } from './pointer.ts';

const INET = { family: 2, size: 16, address: 4 };
const INET6 = { family: 10, size: 28, address: 8, scope: 24 };
const PORT_OFFSET = 2;
const LONGEST_TEXT = 46;

const libc = ahead(() => {
  const self = koffi.load(null);
  return {
    parse: self.func('int inet_pton(int, const char *, void *)'),
    print: self.func('const char *inet_ntop(int, const void *, void *, uint32_t)'),
    indexOfDevice: self.func('uint32_t if_nametoindex(const char *)'),
  };
});

/** The `sockaddr` of an IP address, which may have a `%zone`, and a port. Its `length` is C's `addrlen`. */
export function createSockaddr({ host, port }: { host: string; port: number }): Buffer {
  if (!Number.isInteger(port) || port < 0 || port > 0xffff)
    throw new RangeError(`createSockaddr takes a port from 0 to 65535, not ${String(port)}`);
  const [ip = '', zone] = typeof host === 'string' && !host.includes('\0') ? host.split('%') : [];
  const { family, size, address } = ip.includes(':') ? INET6 : INET;
  const bytes = Buffer.from(new ArrayBuffer(size));
  const scope = zone === undefined ? 0 : Number(zone) >>> 0 || libc().indexOfDevice(zone);
  const isZoneRight = zone === undefined || (family === INET6.family && scope > 0);
  if (libc().parse(family, ip, bytes.subarray(address)) !== 1 || !isZoneRight)
    throw new TypeError(`createSockaddr takes an IP address as host, not '${String(host)}'`);
  bytes.writeUInt16LE(family);
  bytes.writeUInt16BE(port, PORT_OFFSET);
  if (scope) bytes.writeUInt32LE(scope, INET6.scope);
  return bytes;
}

/** The IP address and port in a `sockaddr` or `sockaddr_storage`. */
export function readSockaddr(source: Pointer | ArrayBufferView): { host: string; port: number } {
  const first = (length: number) => {
    if (!ArrayBuffer.isView(source)) {
      checkPointer(source, 'readSockaddr');
      return Buffer.from(viewOf(source, length));
    }
    if (source.byteLength >= length) return Buffer.from(source.buffer, source.byteOffset, length);
    throw new RangeError(`readSockaddr needs ${length} bytes, and was given ${source.byteLength}`);
  };
  const family = first(PORT_OFFSET).readUInt16LE();
  const layout = [INET, INET6].find((each) => each.family === family);
  if (!layout)
    throw new RangeError(`readSockaddr takes an IPv4 or IPv6 address, not one of family ${family}`);
  const bytes = first(layout.size);
  const ip: string = libc().print(
    family,
    bytes.subarray(layout.address),
    Buffer.alloc(LONGEST_TEXT),
    LONGEST_TEXT,
  );
  const scope = layout === INET6 && bytes.readUInt32LE(INET6.scope);
  return { host: scope ? `${ip}%${scope}` : ip, port: bytes.readUInt16BE(PORT_OFFSET) };
}
