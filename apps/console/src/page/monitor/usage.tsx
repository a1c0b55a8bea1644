import type { QuotaState, UsageReport } from '@agent-skills/gateway';
import { useState } from 'preact/hooks';
import { count, sum } from '../format.js';
import { useResource } from '../gateway/use-resource.js';
import { Loaded } from '../parts/loaded.js';
import { Empty } from '../parts/notice.js';
import { PageHeading } from '../parts/page-heading.js';
import { Section } from '../parts/section.js';
import { Table } from '../parts/table.js';
import { Tiles } from './tiles.js';

const EVERY_MS = 5000;

export function Usage() {
  const [period, setPeriod] = useState<Pick<UsageReport, 'from' | 'to'>>();
  const resource = useResource<UsageReport>(
    `usage?${new URLSearchParams(period).toString()}`,
    EVERY_MS,
  );
  const { from = '', to = '' } = period ?? resource.data ?? {};
  const day = (label: string, end: 'from' | 'to') => (
    <label class="row">
      <span class="hint">{label}</span>
      <input
        type="date"
        value={{ from, to }[end]}
        onChange={({ currentTarget: { value } }) => value && setPeriod({ from, to, [end]: value })}
      />
    </label>
  );
  return (
    <>
      <div class="row spread period">
        <PageHeading title="Usage">Calls and cost for each caller. Days are in UTC.</PageHeading>
        <div class="row">
          {day('From', 'from')}
          {day('To', 'to')}
        </div>
      </div>
      <Loaded resource={resource}>{(report) => <Report {...report} />}</Loaded>
    </>
  );
}

function Report({ usage, quotas }: UsageReport) {
  const total = (key: 'calls' | 'errors' | 'cost') => count(sum(usage.map((row) => row[key])));
  return (
    <>
      <Tiles
        figures={{
          Calls: total('calls'),
          Errors: total('errors'),
          Callers: count(new Set(usage.map(({ caller }) => caller)).size),
          Cost: total('cost'),
        }}
      />
      {quotas.length > 0 && (
        <Section title="Quotas">
          <ul class="cards">{quotas.map(quotaCard)}</ul>
        </Section>
      )}
      <Section title="By caller and skill">
        {usage.length === 0 ? (
          <Empty title="No calls on these days" />
        ) : (
          <Table
            label="Usage"
            rows={usage}
            columns={[
              { heading: 'Caller', cell: ({ caller }) => caller },
              { heading: 'Skill', cell: ({ skillId }) => <span class="mono">{skillId}</span> },
              { heading: 'Calls', numeric: true, cell: ({ calls }) => count(calls) },
              { heading: 'Errors', numeric: true, cell: ({ errors }) => count(errors) },
              { heading: 'Cost', numeric: true, cell: ({ cost }) => count(cost) },
            ]}
          />
        )}
      </Section>
    </>
  );
}

function quotaCard({ caller, used, max, per, resetsAt }: QuotaState) {
  return (
    <li class="card quota">
      <div class="row spread">
        <strong>{caller}</strong>
        <span>
          {count(used)} of {count(max)} a {per}
        </span>
      </div>
      <progress
        class={used >= max ? 'spent' : undefined}
        aria-label={`Quota of ${caller}`}
        value={used}
        max={max}
      />
      <span class="hint">
        Starts again on{' '}
        {new Date(resetsAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
      </span>
    </li>
  );
}
