import { SkillError } from '@agent-skills/contracts';
import type { Awaitable } from '../call/wait.js';
import type { ApprovalRequest } from './approver.js';

/** A question that waits for its answer outside the call that asked it. */
export interface PendingApproval extends Omit<ApprovalRequest, 'signal'> {
  readonly id: string;
  /** Milliseconds since 1970, after which the store forgets it. */
  readonly expiresAt: number;
  readonly approved?: boolean;
}

export interface ApprovalStore {
  add(approval: PendingApproval): Awaitable<void>;
  /** Those not decided yet, oldest first. */
  list(): Awaitable<PendingApproval[]>;
  get(id: string): Awaitable<PendingApproval | undefined>;
  /** Returns false if it is gone or already decided. */
  decide(id: string, approved: boolean): Awaitable<boolean>;
  /** Removes it. Of all who try, only one gets it: that makes a yes count once. */
  take(id: string): Awaitable<PendingApproval | undefined>;
}

const MOST_PENDING = 1000;

export class MemoryApprovalStore implements ApprovalStore {
  private readonly pending = new Map<string, PendingApproval>();

  add(approval: PendingApproval): void {
    this.forgetExpired();
    if (this.pending.size >= MOST_PENDING)
      throw new SkillError('OVERLOADED', `${MOST_PENDING} calls already wait for approval.`);
    this.pending.set(approval.id, approval);
  }

  list(): PendingApproval[] {
    this.forgetExpired();
    return [...this.pending.values()].filter(({ approved }) => approved === undefined);
  }

  get(id: string): PendingApproval | undefined {
    const approval = this.pending.get(id);
    return approval && approval.expiresAt > Date.now() ? approval : undefined;
  }

  decide(id: string, approved: boolean): boolean {
    const approval = this.get(id);
    if (!approval || approval.approved !== undefined) return false;
    this.pending.set(id, { ...approval, approved });
    return true;
  }

  take(id: string): PendingApproval | undefined {
    const approval = this.get(id);
    this.pending.delete(id);
    return approval;
  }

  private forgetExpired(): void {
    for (const id of this.pending.keys()) if (!this.get(id)) this.pending.delete(id);
  }
}
