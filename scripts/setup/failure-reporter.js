import { appendFileSync } from 'node:fs';

const MAX_MESSAGE_LENGTH = 1500;

/** A reporter for vitest that adds what failed to a file, for CI to repeat at the end of its long output. */
export function failureReporter(file) {
  const note = (where, errors = []) => {
    for (const { message, diff = '' } of errors)
      appendFileSync(file, `${where}\n${`${message}\n${diff}`.slice(0, MAX_MESSAGE_LENGTH)}\n`);
  };
  return {
    onTestRunEnd(modules, unhandledErrors) {
      for (const module of modules) {
        const where = `${module.relativeModuleId} on ${process.env.NODE_UCX_PREFIX}`;
        note(where, module.errors());
        for (const suite of module.children.allSuites()) note(`${where}: ${suite.fullName}`, suite.errors());
        for (const test of module.children.allTests('failed'))
          note(`${where}: ${test.fullName}`, test.result().errors);
      }
      note('Unhandled', unhandledErrors);
    },
  };
}
