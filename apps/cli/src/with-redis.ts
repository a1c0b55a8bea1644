import { isSkillError, type HealthCheck, type Logger } from '@agent-skills/contracts';
import type { SharedState } from '@agent-skills/queue';
import type { Config } from '@agent-skills/runtime';

function hasRedis({ redis }: Config): boolean {
  return redis !== undefined && redis !== null;
}

/** Connects to Redis if it is configured, and disconnects after `use`. */
export async function withRedis<Result>(
  config: Config,
  logger: Logger | undefined,
  use: (redis: SharedState | undefined) => Promise<Result>,
): Promise<Result> {
  if (!hasRedis(config)) return use(undefined);
  const { connectRedis, readRedisConfig } = await import('@agent-skills/queue');
  const { idempotency, approval } = config;
  const redis = await connectRedis(readRedisConfig(config.redis), {
    idempotency,
    approval,
    logger,
  });
  try {
    return await use(redis);
  } finally {
    await redis.close();
  }
}

/** It throws only for a mistake in the configuration itself. */
export async function checkRedis(config: Config): Promise<HealthCheck[]> {
  if (!hasRedis(config)) return [];
  const { connectRedis, readRedisConfig } = await import('@agent-skills/queue');
  const settings = readRedisConfig(config.redis);
  try {
    const redis = await connectRedis(settings);
    return [await redis.health().finally(() => redis.close())];
  } catch (thrown) {
    if (!isSkillError(thrown)) throw thrown;
    return [{ name: 'redis', healthy: false, message: thrown.message, hint: thrown.hint }];
  }
}
