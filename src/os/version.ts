import { createRequire } from 'node:module';

/** This package's. In the bundle it is a constant, so importing the package reads no file for it. */
export const VERSION = (createRequire(import.meta.url)('ucx-ts/package.json') as { version: string }).version;
