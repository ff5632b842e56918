import type { Fault } from '../../common/errors.ts';
import { Connections } from '../core/connections.ts';
import type { NativeContext } from '../core/native-context.ts';
import { NativeWorker, type WorkerSettings } from '../core/native-worker.ts';
import { ActiveReceiver } from '../ops/active/receiver.ts';
import { Loopback } from '../ops/loopback.ts';
import { OwnerCalls } from '../ops/memory/owner-calls.ts';
import { serveRegions } from '../ops/memory/owner-service.ts';
import type { Regions } from '../ops/memory/regions.ts';
import { TagReceiver } from '../ops/tags/receiver.ts';
import { Sessions } from '../session/sessions.ts';

/** A native worker, and all that is built on it. */
export class Features {
  readonly worker: NativeWorker;
  readonly regions: Regions;
  readonly connections: Connections;
  readonly tags: TagReceiver;
  readonly active: ActiveReceiver;
  readonly loopback: Loopback;
  readonly sessions: Sessions;
  /** With remote memory only. */
  readonly ownerCalls: OwnerCalls | undefined;

  /** `fail` is called if the worker cannot go on. */
  constructor(
    context: NativeContext,
    regions: Regions,
    settings: WorkerSettings,
    fail: (fault: Fault) => void,
  ) {
    const worker = (this.worker = new NativeWorker(context, settings));
    this.regions = regions;
    this.connections = new Connections(worker);
    this.tags = new TagReceiver(worker);
    this.active = new ActiveReceiver(worker, this.connections, (...copy) => this.loopback.copy(...copy));
    this.loopback = new Loopback(this.active, fail);
    this.sessions = new Sessions(this.active, regions);
    if (!context.remoteMemory) return;
    this.ownerCalls = new OwnerCalls(this.active);
    serveRegions(this.active, regions);
  }
}
