import type { Resource } from '../common/resource.ts';
import type { PartsFor } from '../session/worker-parts.ts';

/** What listening and connecting need of a worker. */
export interface Host {
  readonly parent: Resource;
  readonly partitionTimeout: number;
  readonly parts: PartsFor;
  wake(): void;
}
