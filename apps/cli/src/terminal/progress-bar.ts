import type { Progress } from '@agent-skills/contracts';
import { harmless } from './style.js';

const WIDTH = 24;
const REDRAW_MS = 80;
const CLEAR_LINE = '\r\x1b[K';

/** One line on standard error, if that is a terminal. */
export class ProgressBar {
  private drawnAt: number | undefined;

  readonly show = ({ completed, total, message = '' }: Progress): void => {
    if (!process.stderr.isTTY) return;
    const now = performance.now();
    if (now - (this.drawnAt ?? -Infinity) < REDRAW_MS) return;
    this.drawnAt = now;
    const filled = total ? Math.round(WIDTH * Math.min(1, Math.max(0, completed / total))) : 0;
    const count = total
      ? `${'█'.repeat(filled).padEnd(WIDTH, '░')} ${completed}/${total}`
      : String(completed);
    const line = `${count} ${harmless(message).replace(/\s/g, ' ')}`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  };

  clear(): void {
    if (this.drawnAt !== undefined) process.stderr.write(CLEAR_LINE);
  }
}
