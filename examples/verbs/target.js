import { defineTarget } from 'ucx-ts/codegen';

export default defineTarget({
  name: 'verbs',
  headers: ['infiniband/verbs.h'],
  owns: /^(infiniband\/|rdma\/ib_user_)/,
  library: 'libibverbs.so.1',
});
