import { subscribe } from 'node:diagnostics_channel';
import { closeDescriptorsOnExec } from './libc.ts';

let subscribed = false;

/**
 * A child that inherits UCX's sockets hides its parent's death from the peers. UCX opens sockets at any
 * time, so they are marked after each step that we know to open some, and again before each `spawn`.
 */
export function keepDescriptorsFromChildren(): void {
  closeDescriptorsOnExec();
  if (!subscribed) subscribe('child_process', closeDescriptorsOnExec);
  subscribed = true;
}
