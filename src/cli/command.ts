import { parseArgs } from 'node:util';

export const EXIT_OK = 0;
export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

/** Takes the words after the command's name, and gives the exit status. */
export type Command = (args: string[]) => Promise<number>;

/** What a command found, for programs and for people. */
export interface Report {
  readonly json: object;
  readonly text: string;
  readonly failed?: boolean;
}

export interface ReportingCommand {
  readonly help: string;
  /** Boolean options besides `--help` and `--json`. */
  readonly flags?: readonly string[];
  readonly maxWords?: number;
  run(words: string[], flags: ReadonlySet<string>): Report | Promise<Report>;
}

/** A wrong command line. */
export class UsageError extends Error {}

export function isUsageError(error: unknown): boolean {
  return error instanceof UsageError || String(codeOf(error)).startsWith('ERR_PARSE_ARGS_');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

function printJson(value: object): void {
  // JSON has no infinity, and would print null for it.
  const replacer = (_: string, field: unknown): unknown =>
    field === Infinity ? Number.MAX_SAFE_INTEGER : field;
  console.log(JSON.stringify(value, replacer, 2));
}

/** Gives a command the options and exit statuses that all reporting commands share. */
export function reportingCommand(command: ReportingCommand): Command {
  return async (args) => {
    const flags = ['json', ...(command.flags ?? [])].map((name) => [name, { type: 'boolean' }] as const);
    const { values, positionals } = parseArgs({
      args,
      options: { ...Object.fromEntries(flags), help: { type: 'boolean', short: 'h' } },
      allowPositionals: true,
    });
    const given = new Set(Object.keys(values));
    if (given.has('help')) {
      console.log(command.help);
      return EXIT_OK;
    }
    const extra = positionals[command.maxWords ?? 0];
    if (extra !== undefined) throw new UsageError(`Unexpected argument '${extra}'`);

    try {
      const report = await command.run(positionals, given);
      if (given.has('json')) printJson(report.json);
      else console.log(report.text);
      return report.failed ? EXIT_FAILED : EXIT_OK;
    } catch (error) {
      if (given.has('json')) printJson({ error: { code: codeOf(error), message: messageOf(error) } });
      throw error;
    }
  };
}
