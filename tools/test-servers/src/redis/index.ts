import { execFileSync } from 'node:child_process';
import { freePort, requireProgram, scratchFolder, ServerProcess } from '../core/index.js';

export const redisPrograms = ['redis-server', 'redis-cli'];

export interface RedisOptions {
  /** Whether each write reaches the disk before its answer. Otherwise only `SAVE` keeps anything. */
  readonly durable?: boolean;
  readonly password?: string;
}

/** Redis on loopback. `server.kill()` and `server.start()` restart it on the same port and folder. */
export async function startRedis({ durable = false, password = '' }: RedisOptions = {}) {
  const folder = scratchFolder('redis');
  const port = await freePort();
  const settings = {
    port: String(port),
    bind: '127.0.0.1',
    dir: folder,
    save: '',
    requirepass: password,
    ...(durable && { appendonly: 'yes', appendfsync: 'always' }),
  };
  const server = await new ServerProcess({
    program: 'redis-server',
    args: Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]),
    ready: /Ready to accept connections/,
    folder,
  }).start();
  return {
    port,
    url: `redis://${password && `:${encodeURIComponent(password)}@`}127.0.0.1:${port}`,
    server,
    /** What redis-cli prints for one command. */
    cli: (...command: string[]) =>
      execFileSync(requireProgram('redis-cli'), ['-p', String(port), ...command], {
        encoding: 'utf8',
        env: password ? { REDISCLI_AUTH: password } : {},
      }).trim(),
    stop: () => server.stop(),
  };
}
