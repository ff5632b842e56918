import { afterEach, beforeEach, describe, expect } from 'vitest';
import { anyOrderSuite } from '../uct/any-order.js';
import { atomicSuite, memorySuite, messageSuite, peerFailureSuite } from '../uct/suites.js';
import { packetsReceived } from './packets.js';

const UD = { transport: 'ud_verbs' };
const RC = { transport: 'rc_verbs' };
const methods = ['short', 'bcopy', 'zcopy'];

let before;
beforeEach(() => void (before = packetsReceived()));
afterEach(() => expect(packetsReceived()).toBeGreaterThan(before));

describe('ud_verbs', () => {
  messageSuite(UD, { methods });
  peerFailureSuite({ ...UD, config: { UD_TIMEOUT: '5s' } });
  anyOrderSuite(UD, { seeds: [1], steps: 400 });
});

describe('ud_verbs, paired', () => {
  messageSuite(UD, { methods, paired: true });
});

describe('rc_verbs', () => {
  const how = { paired: true };
  messageSuite(RC, { methods, backlog: 1000, ...how });
  memorySuite(RC, { put: methods, get: ['bcopy', 'zcopy'], ...how });
  atomicSuite(RC, { bits: [64], atLeast: ['add', 'fetchAdd', 'compareSwap'], ...how });
  // Soft-RoCE takes the default count, 7, to mean for ever.
  peerFailureSuite({ ...RC, config: { RC_TIMEOUT: '100ms', RC_RETRY_COUNT: 3 } }, how);
  anyOrderSuite(RC, { seeds: [1], steps: 400 });
});
