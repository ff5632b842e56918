import { loaded } from '../raw/index.ts';
import { messageOf, reportingCommand } from './command.ts';
import {
  checkCollectives,
  checkDescriptors,
  checkDevices,
  checkHardware,
  checkLockedMemory,
  checkRelease,
  checkSettings,
  checkSharedMemory,
  type Finding,
} from './doctor/machine.ts';
import { checkCrossProcessReads, checkExchange, checkWorker } from './doctor/self-test.ts';
import { indent } from './format.ts';

const HELP = `Usage: ucx-ts doctor [--strict] [--json]

Checks the UCX library and this machine, and exchanges data between two local processes. It says what is wrong
or slow, and how to mend it. It obeys UCX_ variables, as your program would, and talks only on loopback.

  --strict  Fail on a warning too
  --json    Print {ok, checks: [{name, status, message, remedy}]}; a status is ok, note, warning or failed

Exit status: 0 if no check failed, 1 if one did, or 2 for a wrong command line.`;

async function examine(): Promise<Finding[]> {
  let library: Finding;
  try {
    const { version, path } = loaded();
    library = { name: 'library', status: 'ok', message: `UCX ${version} at ${path}` };
  } catch (error) {
    return [{ name: 'library', status: 'failed', message: messageOf(error) }];
  }
  const machine = [
    checkRelease(),
    ...checkHardware(),
    checkCollectives(),
    checkSettings(),
    checkDevices(),
    checkDescriptors(),
    checkSharedMemory(),
    checkLockedMemory(),
  ];
  return [
    library,
    ...machine,
    await checkWorker(),
    await checkCrossProcessReads(),
    ...(await checkExchange()),
  ];
}

function describe({ name, status, message, remedy }: Finding): string {
  const heading = `${status.padEnd(9)}${name.padEnd(21)}`;
  const text = remedy === undefined ? message : `${message}\n${remedy}`;
  return heading + indent(text, heading.length).trimStart();
}

export const doctor = reportingCommand({
  help: HELP,
  flags: ['strict'],
  async run(_words, flags) {
    const checks = await examine();
    const failed = checks.some(
      ({ status }) => status === 'failed' || (status === 'warning' && flags.has('strict')),
    );
    return { json: { ok: !failed, checks }, text: checks.map(describe).join('\n'), failed };
  },
});
