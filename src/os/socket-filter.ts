// Classic BPF on a listening socket, which drops a stranger's packets before the kernel answers them.
import koffi from 'koffi';
import { call } from './libc.ts';
import { ipOf, toSockaddr } from './sockaddr.ts';

// Linux's values, which x64 and arm64 share.
const SOL_SOCKET = 1;
const SO_ATTACH_FILTER = 26;
const SO_DETACH_FILTER = 27;
const OPCODE = { load: 0x20, and: 0x54, equals: 0x15, return: 0x06 };
const DEVICE_INDEX = -0x1000 + 8;
const IP_HEADER = -0x100000;
const LOOPBACK_INDEX = 1;
/** Where the source address lies in the header, by its length. */
const SOURCE_AT: Record<number, number> = { 4: 12, 16: 8 };
const ALL = -1;

const step = (opcode: keyof typeof OPCODE, operand: number, skipUnlessEqual = 0): number[] => [
  OPCODE[opcode] | (skipUnlessEqual << 24),
  operand,
];

/** Accepts a packet whose source starts with those bytes. */
function acceptPrefix(prefix: Buffer, sourceAt: number): number[] {
  const words = Math.ceil(prefix.length / 4);
  const padded = Buffer.concat([prefix], words * 4);
  const mask = Buffer.alloc(words * 4).fill(0xff, 0, prefix.length);
  const tests = Array.from({ length: words }, (_, word) => [
    ...step('load', IP_HEADER + sourceAt + word * 4),
    ...step('and', mask.readInt32BE(word * 4)),
    ...step('equals', padded.readInt32BE(word * 4), 3 * (words - 1 - word) + 1),
  ]);
  return [...tests.flat(), ...step('return', ALL)];
}

function setOption(descriptor: number, name: number, value: ArrayBufferView): boolean {
  return (
    call(
      'int setsockopt(int, int, int, void *, unsigned int)',
      descriptor,
      SOL_SOCKET,
      name,
      value,
      value.byteLength,
    ) === 0
  );
}

/** Lets in loopback and those hosts. A filter holds some hundreds: past that it lets in their subnets. */
export function allowOnly(descriptor: number, bound: Buffer, hosts: readonly string[]): void {
  const { length } = ipOf(bound)!;
  const ips = hosts.flatMap((host) => toSockaddr({ host, port: 0 }) ?? []).map((sockaddr) => ipOf(sockaddr)!);
  for (let kept = length; kept >= 0; kept--) {
    const prefixes = new Set(
      ips.filter((ip) => ip.length === length).map((ip) => ip.toString('hex', 0, kept)),
    );
    const words = [
      ...step('load', DEVICE_INDEX),
      ...step('equals', LOOPBACK_INDEX, 1),
      ...step('return', ALL),
      ...[...prefixes].flatMap((prefix) => acceptPrefix(Buffer.from(prefix, 'hex'), SOURCE_AT[length]!)),
      ...step('return', 0),
    ];
    // A `sock_fprog`, and then the program that it points to. Its count has 16 bits.
    const record = Buffer.allocUnsafeSlow(16 + words.length * 4);
    record.writeBigUInt64LE(BigInt(Math.min(words.length / 2, 0xffff)));
    record.writeBigUInt64LE(koffi.address(record) + 16n, 8);
    new Int32Array(record.buffer, 16).set(words);
    if (setOption(descriptor, SO_ATTACH_FILTER, record.subarray(0, 16))) return;
  }
}

export function allowEveryone(descriptor: number): void {
  setOption(descriptor, SO_DETACH_FILTER, Int32Array.of(0));
}
