import type { DeepReadonly, Logger } from '@agent-skills/contracts';
import type { z } from 'zod';
import type { Awaitable } from './awaitable.js';
import type { GatewayConfig } from './config.js';
import type { JobQueue } from './jobs/job-queue.js';
import type { UsageStore } from './usage/usage-store.js';

/** What only code can give a gateway. */
export interface Collaborators {
  /** Without it, there are no jobs. */
  readonly jobs?: JobQueue | undefined;
  /** The default is in memory. */
  readonly usage?: UsageStore | undefined;
  /** A folder of static files to serve at `/`, to anyone. */
  readonly consoleDir?: string | undefined;
  /** An approver's and operator's key that is in no file. It does not make keys required. */
  readonly approverKey?: string | undefined;
  /** The runtime's `approval.timeoutMs`, if that is not the default. */
  readonly approvalTimeoutMs?: number | undefined;
  readonly changelogOf?: ((skillId: string) => Awaitable<string | undefined>) | undefined;
  /** For the gateway's own faults and approvers' decisions. Calls are logged by the runtime. */
  readonly logger?: Logger | undefined;
}

export interface GatewayOptions
  extends DeepReadonly<z.input<typeof GatewayConfig>>, Collaborators {}
