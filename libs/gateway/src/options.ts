import type { DeepReadonly, Logger } from '@agent-skills/contracts';
import type { JobStore, UsageStore } from '@agent-skills/runtime';
import type { z } from 'zod';
import type { Awaitable } from './awaitable.js';
import { GatewayConfig, parseConfig } from './config.js';

/** What only code can give a gateway. */
export interface Collaborators {
  /** Without it, there are no jobs. */
  readonly jobs?: JobStore | undefined;
  /** Serves only the probes, health, metrics and recent calls, as for a worker. */
  readonly monitorOnly?: boolean | undefined;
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

/** Checks all but the collaborators, so that a misspelt option is an error. */
export function settingsIn(options: GatewayOptions): GatewayConfig {
  const {
    jobs,
    monitorOnly,
    usage,
    consoleDir,
    approverKey,
    approvalTimeoutMs,
    changelogOf,
    logger,
    ...settings
  } = options;
  return parseConfig(GatewayConfig, settings, 'gateway');
}
