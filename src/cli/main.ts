#!/usr/bin/env node
import { VERSION } from '../os/version.ts';
import { type Command, EXIT_FAILED, EXIT_OK, EXIT_USAGE, isUsageError, messageOf } from './command.ts';
import { formatTable } from './format.ts';

// Each command loads on demand, so that none pays for another's imports.
const COMMANDS: Record<string, { summary: string; load: () => Promise<Command> }> = {
  info: {
    summary: "Show the UCX library and this machine's transports",
    load: async () => (await import('./info.ts')).info,
  },
  config: {
    summary: "Search UCX's settings",
    load: async () => (await import('./config.ts')).config,
  },
  doctor: {
    summary: 'Test two local processes, and explain what is wrong or slow',
    load: async () => (await import('./doctor.ts')).doctor,
  },
  perf: {
    summary: 'Measure latency and bandwidth between two processes',
    load: async () => (await import('./perf.ts')).perf,
  },
  run: {
    summary: 'Run a script as a job of many processes on this machine',
    load: async () => (await import('./run.ts')).run,
  },
  generate: {
    summary: 'Make bindings from the headers of UCX or another C library',
    // oxlint-disable-next-line no-restricted-imports -- the one way into the generator
    load: async () => (await import('../../codegen/command.ts')).generate,
  },
};

const HELP = `Usage: ucx-ts <command> [options]

${formatTable(Object.entries(COMMANDS).map(([name, { summary }]) => [`  ${name}`, summary]))}

Run 'ucx-ts <command> --help' for a command's options, and 'ucx-ts --version' for this package's version.
Set NODE_UCX_PREFIX to choose a UCX installation.`;

async function main([name, ...args]: string[]): Promise<number> {
  if (name === '--help' || name === '-h' || name === 'help') {
    console.log(HELP);
    return EXIT_OK;
  }
  if (name === '--version') {
    console.log(VERSION);
    return EXIT_OK;
  }
  if (name === undefined || !Object.hasOwn(COMMANDS, name)) {
    console.error(name === undefined ? HELP : `ucx-ts: Unknown command '${name}'.\n\n${HELP}`);
    return EXIT_USAGE;
  }
  try {
    const command = await COMMANDS[name]!.load();
    return await command(args);
  } catch (error) {
    console.error(`ucx-ts ${name}: ${messageOf(error)}`);
    if (!isUsageError(error)) return EXIT_FAILED;
    console.error(`Run 'ucx-ts ${name} --help' for the options.`);
    return EXIT_USAGE;
  }
}

void main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
