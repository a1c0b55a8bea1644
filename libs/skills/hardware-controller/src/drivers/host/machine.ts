import type { WriteOptions } from '../../devices/driver.js';

export const MOST_OUTPUT_BYTES = 1024 * 1024;

export type RunOptions = Pick<WriteOptions, 'signal'> & Partial<WriteOptions>;

export interface Finished {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** A Linux machine: this one, or one behind SSH. */
export interface Machine {
  /** It throws `HARDWARE_UNREACHABLE` if the command gives no exit status. */
  run(command: readonly string[], options: RunOptions): Promise<Finished>;
  /** Files that cannot be read are left out. */
  readFiles(paths: readonly string[], signal: AbortSignal): Promise<Map<string, string>>;
  list(folder: string, signal: AbortSignal): Promise<string[]>;
  close(): Promise<void>;
}
