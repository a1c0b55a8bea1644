import { dialects, type Dialect } from '../schema/dialects.js';
import type { ToolOptions } from './skill-tools.js';

export interface FrameworkOptions extends ToolOptions {
  /** Rewrites the schemas for this provider's strict mode. Without it they suit any provider. */
  readonly strict?: 'openai' | 'anthropic';
}

export function frameworkDialect({ strict }: FrameworkOptions): Dialect {
  return strict ? dialects[`${strict}Strict`] : dialects.gemini;
}
