import { getHeapStatistics } from 'node:v8';
import { Counter, Gauge, Registry } from 'prom-client';
import type { Service } from '../service.js';

type Samples = Iterable<readonly [labels: Record<string, string>, value: number]>;

/** The gateway's own metrics, read when they are scraped. Those of calls are the runtime's. */
export function gatewayMetrics({
  admission,
  approvals,
  config,
  refusals,
  runtime,
}: Service): Registry {
  const registry = new Registry();
  const add = (
    name: string,
    help: string,
    read: () => number | Samples | Promise<number>,
    labelNames: string[] = [],
  ) => {
    const options = {
      ...{ name, help, labelNames, registers: [registry] },
      async collect() {
        const samples = await read();
        metric.reset();
        for (const [labels, value] of typeof samples === 'number'
          ? [[{}, samples] as const]
          : samples)
          metric.inc(labels, value);
      },
    };
    const metric: Counter | Gauge = name.endsWith('_total')
      ? new Counter(options)
      : new Gauge(options);
  };
  add(
    'agent_skill_gateway_requests',
    'Calls that are admitted and not yet answered.',
    () => admission.active,
  );
  add(
    'agent_skill_gateway_max_requests',
    'The most calls that are admitted at once.',
    () => config.maxRequests,
  );
  add(
    'agent_skill_gateway_refusals_total',
    'Requests that the gateway itself refused.',
    () => [...refusals].map(([reason, count]) => [{ reason }, count] as const),
    ['reason'],
  );
  add(
    'agent_skill_open_circuits',
    'Targets whose calls are paused.',
    () =>
      runtime
        .circuits()
        .flatMap(({ skillId, state }) =>
          state === 'open' ? [[{ skill_id: skillId }, 1] as const] : [],
        ),
    ['skill_id'],
  );
  // A shared store that is down must not take the other metrics with it.
  add('agent_skill_pending_approvals', 'Calls that wait for a person.', () =>
    approvals.count().catch(() => Number.NaN),
  );
  add('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
  add(
    'process_cpu_seconds_total',
    'User and system CPU time.',
    () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6,
  );
  add(
    'nodejs_heap_size_used_bytes',
    'The JavaScript heap in use.',
    () => getHeapStatistics().used_heap_size,
  );
  return registry;
}
