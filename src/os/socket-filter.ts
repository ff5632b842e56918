// Classic BPF on a listening socket, which drops a stranger's packets before the kernel answers them.
import * as c from '../../generated/libc/index.ts';
import { ipOf, toSockaddr } from './sockaddr.ts';

const OPCODE = {
  load: c.BPF_LD | c.BPF_ABS,
  and: c.BPF_ALU | c.BPF_AND,
  equals: c.BPF_JMP | c.BPF_JEQ,
  return: c.BPF_RET,
};
const DEVICE_INDEX = c.SKF_AD_OFF + c.SKF_AD_IFINDEX;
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
    ...step('load', c.SKF_NET_OFF + sourceAt + word * 4),
    ...step('and', mask.readInt32BE(word * 4)),
    ...step('equals', padded.readInt32BE(word * 4), 3 * (words - 1 - word) + 1),
  ]);
  return [...tests.flat(), ...step('return', ALL)];
}

function setOption(descriptor: number, name: number, value: ArrayBufferView): boolean {
  return c.setsockopt(descriptor, c.SOL_SOCKET, name, value, value.byteLength) === 0;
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
    // Its count has 16 bits.
    const program = c.sock_fprog.create({
      len: Math.min(words.length / 2, 0xffff),
      filter: Int32Array.from(words),
    });
    if (setOption(descriptor, c.SO_ATTACH_FILTER, program)) return;
  }
}

export function allowEveryone(descriptor: number): void {
  setOption(descriptor, c.SO_DETACH_FILTER, Int32Array.of(0));
}
