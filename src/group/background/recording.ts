// A call's body is a generator, which only its own thread can resume. To be lent, it is run to its end at once, while
// its steps are noted and not taken. So it must touch its buffers only through `perform`.

import { ofView, type Elements } from '../elements.ts';
import { take, type Step, type StepName, type STEPS } from './steps.ts';

interface Waitable {
  recordWait(): void;
}

let recorded: Step[] | undefined;

export const isRecording = (): boolean => recorded !== undefined;

export function perform<Name extends StepName>(
  name: Name,
  ...operands: Parameters<(typeof STEPS)[Name]>
): void {
  if (recorded) recorded.push([name, operands]);
  else take(name, operands);
}

export function copyOf(source: Elements): Elements {
  const copy = ofView(new source.element.Array(source.count), source.element);
  perform('copy', source, copy);
  return copy;
}

/** Gives the rest of the steps, and the result. `pending` is what the body has last yielded. */
export function record(body: Iterator<Waitable>, pending: Waitable | undefined): [Step[], unknown] {
  recorded = [];
  try {
    pending?.recordWait();
    for (;;) {
      const next = body.next();
      if (next.done) return [recorded, next.value];
      next.value.recordWait();
    }
  } finally {
    recorded = undefined;
  }
}
