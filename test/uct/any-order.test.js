import { describe } from 'vitest';
import { anyOrderSuite } from './any-order.js';
import { CMA, POSIX, SELF, TCP } from './peer.js';

describe.each([POSIX, CMA, SELF, TCP])('$transport', (options) => {
  anyOrderSuite(options, { seeds: [1], steps: 800 });
});
