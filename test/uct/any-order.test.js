import { describe } from 'vitest';
import { anyOrderSuite } from './any-order.js';
import { CMA, POSIX, SELF, SYSV, TCP } from './peer.js';

describe.each([POSIX, SYSV, CMA, SELF, TCP])('$transport', (options) => {
  anyOrderSuite(options, { seeds: [1], steps: 1500 });
});
