import { readFileSync } from 'node:fs';
import koffi from 'koffi';

const FIELDS = 'arena ordblks smblks hblks hblkhd usmblks fsmblks uordblks fordblks keepcost'.split(' ');
const info = koffi.struct(Object.fromEntries(FIELDS.map((name) => [name, 'size_t'])));
const mallinfo2 = koffi.load(null).func('mallinfo2', info, []);

/** In bytes. `resident` includes what malloc and V8 keep from their busiest moment; `inUse` does not. */
export function footprint() {
  const { uordblks, hblkhd } = mallinfo2();
  const { rss, heapUsed } = process.memoryUsage();
  const shared = 1024 * Number(/RssShmem:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1]);
  return { resident: rss, inUse: uordblks + hblkhd + heapUsed + shared };
}
