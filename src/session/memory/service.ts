// A worker's regions are served by its twin, in a thread of ours, so that accesses do not wait for the event loop.
// A second thread on the worker itself would deadlock in its callbacks.
import type { MessagePort } from 'node:worker_threads';
import { debug } from '../../common/debug.ts';
import { Wait } from '../../common/wait.ts';
import { closeDescriptor } from '../../os/sockets.ts';
import { startThread } from '../../os/threads.ts';
import type { Mapping } from '../../ucp/memory/mapping.ts';
import type { WorkerPart } from '../../ucp/worker-part.ts';
import type { NativeWorker } from '../../ucp/worker.ts';
import { bindOwnPort, type PortName } from '../meeting/own-port.ts';
import type { Regions, RegionServer } from './regions.ts';
import type { Order, Report, ThreadData, TwinRequest } from './service-orders.ts';

/** Only a thread that has died takes this long. */
const STOP_MS = 5000;

/** To the one thread that all of this thread's workers share. */
let threadPort: MessagePort | undefined;

function startServiceThread(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  const data: ThreadData = { port: port2, stopped: new Int32Array(new SharedArrayBuffer(4)) };
  startThread('service', data, [port2], "Peers' puts, gets and atomics will wait while JavaScript is busy");
  // koffi aborts the process if the thread's end meets it in a callback.
  const stop = (): void => {
    port1.postMessage(undefined);
    Atomics.wait(data.stopped, 0, 0, STOP_MS);
  };
  process.on('exit', stop);
  port1.once('close', () => {
    process.off('exit', stop);
    threadPort = undefined;
  });
  port1.unref();
  return port1;
}

/** A worker's side of its twin, which is made once a peer needs it. Where there can be none, the worker itself serves. */
export class RegionService implements WorkerPart, RegionServer {
  readonly #worker: NativeWorker;
  readonly #regions: Regions;
  /** By whether it is for this machine alone. */
  readonly #names = new Map<boolean, PortName>();
  readonly #unclaimedSockets = new Set<number>();
  /** Each resolves once the twin has done with that region. */
  readonly #lent = new Map<number, Wait<void>>();
  readonly #gone = new Wait<void>();
  #port: MessagePort | undefined;

  constructor(worker: NativeWorker, regions: Regions) {
    this.#regions = regions;
    (this.#worker = worker).add(this);
  }

  /** Where a peer reaches the twin. The port is open at once, since our event loop may stop before the twin is there. */
  open(isLocal: boolean): PortName | undefined {
    if (this.#gone.settled) return undefined;
    if (this.#names.has(isLocal)) return this.#names.get(isLocal);
    try {
      if (this.#port === undefined) this.#makeTwin();
      const { name, descriptor } = bindOwnPort(this.#worker.context.config, isLocal);
      this.#unclaimedSockets.add(descriptor);
      this.#order({ type: 'listen', descriptor, name });
      this.#names.set(isLocal, name);
      return name;
    } catch (error) {
      debug('no thread can serve the regions: %s', error);
      return undefined;
    }
  }

  add(id: number, { start, length, memoryType, lease }: Mapping): void {
    const wait = new Wait<void>();
    lease.acquire();
    void wait.promise.then(() => lease.release());
    this.#lent.set(id, wait);
    this.#order({ type: 'add', id, extent: { start, length, memoryType } });
  }

  remove(id: number): Promise<void> | undefined {
    this.#order({ type: 'remove', id });
    return this.#lent.get(id)?.promise;
  }

  /** For a session that has ended. Its peer may be too frozen to notice. */
  drop(ticket: number): void {
    this.#order({ type: 'drop', ticket });
  }

  async close(): Promise<void> {
    if (this.#port === undefined) return this.#gone.resolve();
    this.#order({ type: 'close' });
    this.#port.ref();
    await this.#gone.promise;
  }

  #order(order: Order): void {
    this.#port?.postMessage(order);
  }

  #makeTwin(): void {
    const { context, settings } = this.#worker;
    const { port1, port2 } = new MessageChannel();
    const request: TwinRequest = {
      port: port2,
      config: context.config.source,
      wakeup: context.features.wakeup,
      settings: {
        progress: settings.progress === 'event' ? 'event' : 'adaptive',
        partitionTimeout: settings.partitionTimeout,
      },
      contextId: context.id,
    };
    (threadPort ??= startServiceThread()).postMessage(request, [port2]);
    (this.#port = port1).on('message', this.#onReport).once('close', this.#onGone).unref();
    this.#regions.addServer(this);
  }

  readonly #onReport = (report: Report): void => {
    if (report.type === 'listening') return void this.#unclaimedSockets.delete(report.descriptor);
    this.#lent.get(report.id)!.resolve();
    this.#lent.delete(report.id);
  };

  readonly #onGone = (): void => {
    this.#regions.removeServer(this);
    for (const descriptor of this.#unclaimedSockets) closeDescriptor(descriptor);
    for (const wait of this.#lent.values()) wait.resolve();
    this.#gone.resolve();
  };
}
