import { defineConfig } from 'vitest/config';
import { failureReporter } from './scripts/setup/failure-reporter.js';

const { NODE_UCX_FAILURES } = process.env;

export default defineConfig({
  test: {
    include: ['test/**/*.test.js'],
    ...(NODE_UCX_FAILURES && { reporters: ['default', failureReporter(NODE_UCX_FAILURES)] }),
    pool: 'forks',
    // Most tests wait on other processes, so two files at a time suit even two cores.
    maxWorkers: 2,
    execArgv: ['--expose-gc'],
    env: { UCX_NET_DEVICES: 'lo' },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // Node loads the built package itself, as it does for users.
    server: { deps: { external: [/\/dist\//] } },
  },
});
