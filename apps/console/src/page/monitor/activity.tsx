import type { RecentCalls, SkillSeries, Stats } from '@agent-skills/gateway';
import { clockTime, count, duration, sum } from '../format.js';
import { useConnection } from '../gateway/connection.js';
import { useResource } from '../gateway/use-resource.js';
import { Loaded } from '../parts/loaded.js';
import { Empty } from '../parts/notice.js';
import { PageHeading } from '../parts/page-heading.js';
import { usePortion } from '../parts/portion.js';
import { Section } from '../parts/section.js';
import { skillLink } from '../route.js';
import { CallTable } from './call-table.js';
import { Chart } from './chart.js';
import { Tiles } from './tiles.js';

const EVERY_MS = 2000;

export function Activity() {
  const stats = useResource<Stats>('stats', EVERY_MS);
  const calls = useResource<RecentCalls>('calls', EVERY_MS).data?.calls ?? [];
  const seesAll = useConnection().session.roles.includes('operator');
  return (
    <>
      <PageHeading title="Activity">
        {seesAll ? 'All' : 'Your'} calls through this gateway process, as they happen.
      </PageHeading>
      <Loaded resource={stats}>{(data) => <Charts stats={data} />}</Loaded>
      {calls.length > 0 && (
        <Section title="Recent calls">
          <CallTable calls={calls} />
        </Section>
      )}
    </>
  );
}

function totals(series: readonly SkillSeries[]) {
  const calls = sum(series.flatMap((one) => one.calls));
  const totalMs = sum(
    series.flatMap((one) => one.meanMs.map((ms, step) => ms * (one.calls[step] ?? 0))),
  );
  return { calls, errors: sum(series.flatMap((one) => one.errors)), meanMs: totalMs / calls };
}

function Charts({ stats: { skills, from, stepMs, steps } }: { stats: Stats }) {
  const span = duration(stepMs * steps);
  const byName = skills.toSorted((a, b) => a.skillId.localeCompare(b.skillId));
  const { shown, more } = usePortion(byName, 30);
  if (skills.length === 0)
    return (
      <Empty title={`No calls in the last ${span}`}>
        <a href="#/">Try a skill</a>, and it shows up here.
      </Empty>
    );
  const all = totals(skills);
  const series = (format: (value: number) => string, values: readonly number[]) => ({
    values,
    format,
    describe: (value: number, step: number) =>
      `${clockTime(from + step * stepMs)}: ${format(value)}`,
  });
  return (
    <>
      <Tiles
        figures={{
          [`Calls in ${span}`]: count(all.calls),
          Errors: count(all.errors),
          'Mean latency': duration(all.meanMs),
          Slowest: duration(Math.max(...skills.map(({ maxMs }) => Math.max(...maxMs)))),
        }}
      />
      <Section
        title="By skill"
        aside={
          <span class="hint">
            The last {span}. Each bar is {duration(stepMs)}.
          </span>
        }
      >
        <ul class="card series">
          {shown.map((one) => {
            const { calls, errors, meanMs } = totals([one]);
            return (
              <li key={one.skillId}>
                <a class="mono" href={skillLink(one.skillId)}>
                  {one.skillId}
                </a>
                <Chart
                  label="Calls"
                  tone="calls"
                  figure={count(calls)}
                  {...series(count, one.calls)}
                />
                <Chart
                  label="Latency"
                  tone="latency"
                  figure={duration(meanMs)}
                  {...series(duration, one.meanMs)}
                />
                <Chart
                  label="Errors"
                  tone="errors"
                  figure={count(errors)}
                  {...series(count, one.errors)}
                />
              </li>
            );
          })}
        </ul>
        {more}
      </Section>
    </>
  );
}
