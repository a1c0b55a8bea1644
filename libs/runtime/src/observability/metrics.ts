import type { Metric, Registry } from 'prom-client';
import { promClient } from '../on-first-use.js';
import { BUCKETS, type Durations, type Tallies } from './tallies.js';

const DURATION = 'agent_skill_execution_duration_seconds';

export function createMetrics({ bySkill }: Tallies): Registry {
  const { Counter, Gauge, Registry } = promClient();
  const registry = new Registry();
  registry.registerMetric(durationHistogram(bySkill));
  new Counter({
    name: 'agent_skill_error_count_total',
    help: 'Failed calls.',
    labelNames: ['skill_id', 'error_code'],
    registers: [registry],
    collect() {
      this.reset();
      for (const [id, { errors }] of bySkill)
        for (const [code, count] of errors) this.inc({ skill_id: id, error_code: code }, count);
    },
  });
  new Gauge({
    name: 'agent_skill_active_requests',
    help: 'Calls that are running or waiting.',
    labelNames: ['skill_id'],
    registers: [registry],
    collect() {
      for (const [id, { active }] of bySkill) this.set({ skill_id: id }, active);
    },
  });
  return registry;
}

// prom-client's own histogram takes only single observations. A registry asks no more than this.
function durationHistogram(bySkill: Tallies['bySkill']): Metric {
  const head = {
    name: DURATION,
    help: 'How long calls take.',
    type: 'histogram',
    aggregator: 'sum',
  };
  const values = () =>
    [...bySkill].flatMap(([id, { durations }]) =>
      Object.entries(durations).flatMap(([status, of]) => samples({ skill_id: id, status }, of)),
    );
  const histogram = {
    ...head,
    get: () => Promise.resolve({ ...head, values: values() }),
    reset: () => undefined,
  };
  return histogram as unknown as Metric;
}

function samples(labels: object, { counts, sum }: Durations): object[] {
  let count = 0;
  const buckets = [...counts].map((inBucket, index) => ({
    metricName: `${DURATION}_bucket`,
    labels: { le: BUCKETS[index] ?? '+Inf', ...labels },
    value: (count += inBucket),
  }));
  if (count === 0) return [];
  return [
    ...buckets,
    { metricName: `${DURATION}_sum`, labels: { ...labels }, value: sum },
    { metricName: `${DURATION}_count`, labels: { ...labels }, value: count },
  ];
}
