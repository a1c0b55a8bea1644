import { randomUUID } from 'node:crypto';
import { pause } from '../call/wait.js';
import type { ApprovalStore } from './approval-store.js';
import type { Approver } from './approver.js';
import { withoutSecrets } from './without-secrets.js';

const POLL_MS = 100;

/** An approver that puts each question in a store, and waits until someone calls `decide` on it. */
export function approveThrough(store: ApprovalStore, { timeoutMs = 300_000 } = {}): Approver {
  return async ({ signal, ...request }) => {
    const id = randomUUID();
    const input = withoutSecrets(request.input);
    await store.add({ ...request, input, id, expiresAt: Date.now() + timeoutMs });
    try {
      while (true) {
        const pending = await store.get(id);
        if (!pending || pending.approved !== undefined) return pending?.approved;
        await pause(signal, POLL_MS);
      }
    } finally {
      await store.take(id);
    }
  };
}
