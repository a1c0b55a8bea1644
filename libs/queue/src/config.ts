import { parseInput, SkillError } from '@agent-skills/contracts';
import { z } from 'zod';

const DAY_MS = 86_400_000;
const Count = z.int().positive();

const Url = z
  .url({
    protocol: /^rediss?$/,
    hostname: /./,
    error: 'expected redis://host:port or rediss://host:port',
  })
  .refine(
    (url) =>
      !URL.canParse(url) ||
      /^\/?\d*$/.test(new URL(url).pathname + new URL(url).search + new URL(url).hash),
    'expected only a database number after the port; percent-encode a password',
  );

const Jobs = z.object({
  concurrency: Count.default(16).describe('Jobs of one skill that a worker runs at once.'),
  leaseMs: z
    .int()
    .min(200)
    .max(3_600_000)
    .default(15_000)
    .describe('The silence after which a worker counts as dead.'),
  drainMs: z
    .int()
    .min(0)
    .max(3_600_000)
    .default(25_000)
    .describe('How long running jobs may take to end at shutdown.'),
  maxQueued: Count.default(100_000).describe('Jobs of one skill that may wait.'),
  maxWaitMs: Count.max(365 * DAY_MS)
    .default(DAY_MS)
    .describe('How long a job may wait to start.'),
  keepMs: Count.max(365 * DAY_MS)
    .default(DAY_MS)
    .describe('How long a result is kept.'),
  maxResultMb: z
    .number()
    .positive()
    .max(256)
    .default(64)
    .describe('A larger result becomes LIMIT_EXCEEDED.'),
});

/** The `redis` key of a configuration file. A URL alone stands for `{ url }`. */
export const RedisConfig = z.object({
  url: Url.describe(
    'redis:// or, for TLS, rediss://, with any user, password and database number.',
  ),
  prefix: z
    .string()
    .regex(/^[\w.:-]{1,100}$/)
    .default('agent-skills')
    .describe('Keeps deployments on one Redis apart.'),
  timeoutMs: z
    .int()
    .min(100)
    .max(600_000)
    .default(5000)
    .describe('The silence after which Redis counts as down.'),
  durable: z
    .boolean()
    .optional()
    .describe(
      'Whether Redis loses nothing in a crash. By default it is asked and, if it could, writes are refused as jobs and with a key. false accepts that risk.',
    ),
  jobs: Jobs.prefault({}),
});
export type RedisConfig = z.output<typeof RedisConfig>;

export function readRedisConfig(value: unknown): RedisConfig {
  const parsed = parseInput(RedisConfig, typeof value === 'string' ? { url: value } : value, {
    name: 'redis',
    quoteStrings: false,
  });
  if (parsed.success) return parsed.data;
  throw new SkillError('CONFIG_INVALID', `"redis" is not valid. ${parsed.message}`, {
    details: parsed.details,
  });
}
