import base from '../../vitest.config.js';

export default {
  test: {
    ...base.test,
    include: ['test/rdma/*.guest.js'],
    env: { UCX_NET_DEVICES: 'rxe0:1' },
    // Emulation is some twenty times slower.
    testTimeout: 90_000,
  },
};
