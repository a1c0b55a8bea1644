import type { JsonValue } from '@agent-skills/contracts';
import type { Bounds, Page } from '../../result/page.js';

export interface ReadRequest {
  readonly path: string;
  readonly text: string;
  readonly values: readonly JsonValue[];
  readonly bounds: Bounds;
}

export interface ReadFailure {
  readonly message: string;
  /** SQLite's extended result code, or the system's name for an error such as `ENOENT`. */
  readonly code?: number | string;
}

export type ReadReply = { readonly page: Page } | { readonly failure: ReadFailure };
