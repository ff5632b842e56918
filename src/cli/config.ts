import { badSettings } from '../common/causes.ts';
import { listSettings, nearestName, type Setting, settingName } from '../common/settings/settings.ts';
import { reportingCommand } from './command.ts';
import { indent } from './format.ts';

const HELP = `Usage: ucx-ts config [word] [--json]

Searches the settings of the loaded UCX by name and text. Without a word, it lists every name and value.
Use a name in a 'config' option as it stands, or in the environment after UCX_.
On stderr it names each bad value, and each line of a ucx.conf that UCX misreads.

  --json  Print {settings: [{name, value, default, syntax, text, inherits}], problems: [{reason, remedy}]}

Exit status: 0, or 1 if nothing matches or UCX cannot be loaded, or 2 for a wrong command line.`;

/** The exact name first, then names that contain the word, then texts that do. */
function search(settings: Setting[], word: string): Setting[] {
  const wanted = settingName(word);
  const tests: ((setting: Setting) => boolean)[] = [
    ({ name }) => name === wanted,
    ({ name }) => name.includes(wanted),
    ({ text }) => text.toUpperCase().includes(wanted),
  ];
  return [...new Set(tests.flatMap((test) => settings.filter(test)))];
}

const assignment = ({ name, value }: Setting): string => `${name}=${value}`;

function describe(setting: Setting): string {
  const { text, syntax, inherits } = setting;
  const lines = [text, `Default:  ${setting.default || '(empty)'}`, `Syntax:   ${syntax}`];
  if (inherits.length > 0) lines.push(`Inherits: ${inherits.join(', ')}`);
  return `${assignment(setting)}\n${indent(lines.join('\n'), 4)}`;
}

export const config = reportingCommand({
  help: HELP,
  maxWords: 1,
  run([word]) {
    const problems = badSettings();
    for (const { reason, remedy } of problems) console.error(`${reason}. ${remedy}`);
    const settings = word === undefined ? listSettings() : search(listSettings(), word);
    const json = { settings, problems };
    if (word === undefined) return { json, text: settings.map(assignment).join('\n') };
    if (settings.length > 0) return { json, text: settings.map(describe).join('\n\n') };
    const text = `No setting matches '${word}'. The nearest name is ${nearestName(settingName(word))}.`;
    return { json, text, failed: true };
  },
});
