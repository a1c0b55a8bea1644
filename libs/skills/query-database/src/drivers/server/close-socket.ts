import type { Socket } from 'node:net';
import { CLOSE_WITHIN_MS } from './limits.js';

/** Waits for the other side to close a socket, and does it for them if they are slow. */
export function untilClosed(socket: Socket): Promise<void> {
  if (socket.destroyed) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(() => socket.destroy(), CLOSE_WITHIN_MS);
    socket
      .on('error', () => undefined)
      .once('close', () => {
        clearTimeout(timer);
        resolve();
      });
  });
}
