import type { ApprovalList, Decision } from '@agent-skills/gateway';
import { useState } from 'preact/hooks';
import { clockTime } from '../format.js';
import { useConnection } from '../gateway/connection.js';
import { problemOf, request, type Problem } from '../gateway/request.js';
import { EffectBadge } from '../parts/badge.js';
import { Notice, ProblemNotice } from '../parts/notice.js';

export type Approval = ApprovalList['approvals'][number];

interface Props {
  readonly approval: Approval;
  /** It no longer waits, and is shown only to hold its place. */
  readonly gone?: boolean;
}

export function ApprovalCard({ approval, gone = false }: Props) {
  const { session, approvals } = useConnection();
  const [outcome, setOutcome] = useState<{ approved?: boolean; problem?: Problem }>({});
  const { id, skillId, effect, caller, userId, nested, question, expiresAt } = approval;
  const isOver = gone || outcome.approved !== undefined;

  async function decide(approved: boolean) {
    if (isOver) return;
    const body: Decision = { approved };
    try {
      setOutcome(await request<Decision>(`approvals/${encodeURIComponent(id)}`, { body }));
    } catch (thrown) {
      setOutcome((last) => ({ ...last, problem: problemOf(thrown) }));
    }
    approvals.reload();
  }

  return (
    <article class={isOver ? 'card stack' : 'card stack waiting'} aria-label={`Call of ${skillId}`}>
      <div class="row">
        <strong class="mono">{skillId}</strong>
        <EffectBadge effect={effect} />
        <span class="hint">
          {[
            caller && `by ${caller}`,
            userId && `for ${userId}`,
            `expires at ${clockTime(expiresAt)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        </span>
      </div>
      {/* Never cut or scrolled: all of it is what gets approved. */}
      <pre class="question">{question}</pre>
      {nested && (
        <Notice tone="warn">
          Another skill makes this call, and may have done part of its work.
        </Notice>
      )}
      <div class="row">
        {session.roles.includes('approver') ? (
          <>
            <button class="primary" aria-disabled={isOver} onClick={() => void decide(true)}>
              Accept
            </button>
            <button aria-disabled={isOver} onClick={() => void decide(false)}>
              Deny
            </button>
          </>
        ) : (
          <p class="hint">
            Someone with an approver's key decides. Without a keys file, that key is in the link
            that <code>serve</code> printed.
          </p>
        )}
        <strong role="status">
          {outcome.approved === undefined
            ? gone && 'No longer waiting'
            : outcome.approved
              ? 'Accepted'
              : 'Denied'}
        </strong>
      </div>
      {outcome.problem && outcome.approved === undefined && (
        <ProblemNotice problem={outcome.problem} />
      )}
    </article>
  );
}
