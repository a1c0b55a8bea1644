import type { HealthReport } from '@agent-skills/gateway';
import { duration, plural } from '../format.js';
import { useConnection } from '../gateway/connection.js';
import { useResource } from '../gateway/use-resource.js';
import { Badge } from '../parts/badge.js';
import { Loaded } from '../parts/loaded.js';
import { Empty, Notice } from '../parts/notice.js';
import { PageHeading } from '../parts/page-heading.js';
import { Section } from '../parts/section.js';
import { Table } from '../parts/table.js';

/** Each request makes the gateway connect to every target. */
const EVERY_MS = 10_000;

const breakerTones = { closed: 'good', 'half-open': 'warn', open: 'bad' } as const;

export function Health() {
  const resource = useResource<HealthReport>('health', EVERY_MS);
  return (
    <>
      <PageHeading title="Health">
        The databases, servers and devices that the skills depend on.
      </PageHeading>
      <Loaded resource={resource}>
        {(report) => (
          <>
            <Summary {...report} />
            <Section title="Checks">
              <Checks {...report} />
            </Section>
            <Section title="Breakers">
              <Breakers {...report} />
            </Section>
          </>
        )}
      </Loaded>
    </>
  );
}

function Summary({ healthy, circuits }: HealthReport) {
  const tripped = circuits.filter(({ state }) => state !== 'closed').length;
  return (
    <Notice tone={healthy && tripped === 0 ? 'good' : 'warn'}>
      {healthy ? 'Every check passes.' : 'Not every check passes.'}
      {tripped > 0 && ` ${plural(tripped, 'breaker')} tripped.`}
    </Notice>
  );
}

function Checks({ checks }: HealthReport) {
  const isOperator = useConnection().session.roles.includes('operator');
  if (checks.length === 0)
    return isOperator ? (
      <Empty title="Nothing to check">No skill here depends on a connection.</Empty>
    ) : (
      <Empty title="Only for operators">
        Checks name hosts and files, so they need a key with the operator role.
      </Empty>
    );
  return (
    <ul class="card checks">
      {checks
        .toSorted((a, b) => Number(a.healthy) - Number(b.healthy))
        .map(({ name, healthy, message, hint }) => (
          <li>
            <Badge tone={healthy ? 'good' : 'bad'}>{healthy ? 'healthy' : 'failing'}</Badge>
            <span class="mono">{name}</span>
            {(message ?? hint) && (
              <div>
                {message}
                <p class="hint">{hint}</p>
              </div>
            )}
          </li>
        ))}
    </ul>
  );
}

function Breakers({ circuits }: HealthReport) {
  if (circuits.length === 0)
    return (
      <Empty title="All breakers are closed">
        One opens when a target keeps failing, and refuses calls to it for a while.
      </Empty>
    );
  return (
    <Table
      label="Breakers"
      rows={circuits}
      columns={[
        { heading: 'Skill', cell: ({ skillId }) => <span class="mono">{skillId}</span> },
        {
          heading: 'State',
          cell: ({ state }) => <Badge tone={breakerTones[state]}>{state}</Badge>,
        },
        { heading: 'Target', cell: ({ target }) => target },
        { heading: 'Last error', cell: ({ lastCode }) => <span class="mono">{lastCode}</span> },
        { heading: 'Failures in a row', numeric: true, cell: ({ failures }) => failures },
        {
          heading: 'Next try in',
          numeric: true,
          cell: ({ state, retryAfterMs }) => state === 'open' && duration(retryAfterMs),
        },
      ]}
    />
  );
}
