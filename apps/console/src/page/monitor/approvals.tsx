import { useState } from 'preact/hooks';
import { useConnection } from '../gateway/connection.js';
import { Loaded } from '../parts/loaded.js';
import { Empty } from '../parts/notice.js';
import { PageHeading } from '../parts/page-heading.js';
import { ApprovalCard, type Approval } from './approval-card.js';

export function Approvals() {
  const { approvals } = useConnection();
  const waiting = new Map(approvals.data?.approvals.map((one) => [one.id, one]));
  // A card that vanished would slide the next call's Accept button under the pointer.
  const [seen, setSeen] = useState(() => new Map<string, Approval>());
  for (const [id, approval] of waiting) seen.set(id, approval);

  return (
    <>
      <PageHeading title="Approvals">
        Calls that wait for a person. Nothing is done until one is accepted.
      </PageHeading>
      <Loaded resource={approvals}>
        {() => (
          <>
            {seen.size === 0 && (
              <Empty title="Nothing is waiting">A call that needs approval appears here.</Empty>
            )}
            {[...seen].map(([id, approval]) => (
              <ApprovalCard key={id} approval={approval} gone={!waiting.has(id)} />
            ))}
            {seen.size > waiting.size && (
              <button class="add" onClick={() => setSeen(new Map())}>
                Clear finished calls
              </button>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
