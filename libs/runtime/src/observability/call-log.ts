import type { Logger } from '@agent-skills/contracts';
import { pino } from '../on-first-use.js';

export const logLevels = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof logLevels)[number];

/** A pino logger on standard error. It writes once for each turn of the event loop, not for each line. */
export function createLogger(level: LogLevel = 'info'): Logger {
  let lines = '';
  const flush = () => {
    process.off('exit', flush);
    process.stderr.write(lines);
    lines = '';
  };
  const write = (line: string) => {
    if (lines === '') {
      setImmediate(flush);
      process.on('exit', flush);
    }
    lines += line;
  };
  return pino()({ level }, { write });
}

/** A logger whose every line has these fields. */
export function withFields(logger: Logger, fields: object): Logger {
  const at = (level: keyof Logger) => (own: object, message?: string) => {
    logger[level](own instanceof Error ? { err: own, ...fields } : { ...own, ...fields }, message);
  };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}
