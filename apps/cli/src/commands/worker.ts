import { once } from 'node:events';
import { SkillError } from '@agent-skills/contracts';
import { countUsage, startGateway } from '@agent-skills/gateway';
import { loadConfig } from '@agent-skills/runtime';
import { interruption } from '../call-context.js';
import { exitStatus } from '../exit-status.js';
import { positiveInteger, type Flags } from '../flags.js';
import { settingsFrom } from '../gateway-config.js';
import { withRedis } from '../with-redis.js';
import { loggerFor, withRuntime } from '../with-runtime.js';

export default async function worker(flags: Flags): Promise<number> {
  const config = await loadConfig(flags.config);
  const { prices, ...settings } = settingsFrom(flags, config);
  const concurrency = positiveInteger(flags, 'concurrency');
  const logger = loggerFor({ 'log-level': 'info', ...flags });

  return withRedis(config, logger, (redis) => {
    if (!redis)
      throw new SkillError(
        'CONFIG_INVALID',
        'A worker takes its jobs from Redis, and none is configured.',
        {
          hint: 'Add "redis": { "url": "redis://127.0.0.1:6379" } to the configuration of the workers and the gateways.',
        },
      );
    return withRuntime(flags, { logger, stores: redis.stores }, async (runtime) => {
      const stopped = once(interruption(), 'abort');
      countUsage(runtime, redis.usage, prices);
      const monitor =
        flags.port === undefined
          ? undefined
          : await startGateway(runtime, {
              ...settings,
              jobs: redis.jobs,
              monitorOnly: true,
              logger,
            });
      if (monitor) process.stdout.write(`Metrics and health on ${monitor.url}\n`);
      const running = redis.startWorker(runtime, { concurrency });
      process.stdout.write(`Waiting for jobs for ${runtime.ids.length} skills\n`);
      await stopped;
      await running.close();
      await monitor?.close();
      return exitStatus.success;
    });
  });
}
