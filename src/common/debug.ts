import { debuglog } from 'node:util';

/** Prints to stderr under `NODE_DEBUG=ucx-ts`. */
export const debug = debuglog('ucx-ts');
