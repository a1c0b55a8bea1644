import type { RecentCalls } from '@agent-skills/gateway';
import { clockTime, duration } from '../format.js';
import { Badge } from '../parts/badge.js';
import { Table } from '../parts/table.js';

export function CallTable({ calls }: RecentCalls) {
  return (
    <Table
      label="Recent calls"
      rows={calls}
      columns={[
        { heading: 'Time', cell: ({ endedAt }) => <time>{clockTime(endedAt)}</time> },
        { heading: 'Skill', cell: ({ skillId }) => <span class="mono">{skillId}</span> },
        {
          heading: 'Outcome',
          cell: ({ status, code, dryRun, replayed, attempts }) => (
            <span class="row unbroken">
              <Badge tone={status === 'success' ? 'good' : 'bad'}>{code ?? status}</Badge>
              {dryRun && <Badge tone="info">dry run</Badge>}
              {replayed && <Badge>replayed</Badge>}
              {attempts > 1 && <Badge>{attempts} attempts</Badge>}
            </span>
          ),
        },
        { heading: 'Took', numeric: true, cell: ({ durationMs }) => duration(durationMs) },
        { heading: 'Caller', cell: ({ caller }) => caller },
        {
          heading: 'Request',
          cell: ({ requestId }) => <span class="mono hint unbroken">{requestId}</span>,
        },
      ]}
    />
  );
}
