import { readFile } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { closestNames, SkillError } from '@agent-skills/contracts';
import { matcher, toRuntime, type Runtime, type RuntimeOrSkills } from '@agent-skills/runtime';
import { checkExposure } from './access/host-guard.js';
import type { GatewayConfig } from './config.js';
import { settingsIn, type GatewayOptions } from './options.js';
import { Service, type Listener } from './service.js';

export interface Gateway {
  /** Such as `http://127.0.0.1:8080`. */
  readonly url: string;
  /** Such as `127.0.0.1:50051`, if `grpcPort` was given. */
  readonly grpcAddress: string | undefined;
  /** Refuses new calls, lets the running ones end within `drainMs`, and stops. The runtime stays open. */
  close(): Promise<void>;
}

/** For the answers of cancelled calls to be sent. */
const LAST_ANSWERS_MS = 1000;

/**
 * Serves skills over HTTP and MCP and, with `grpcPort`, gRPC. It rejects with `CONFIG_INVALID`.
 *
 * @example
 * const gateway = await startGateway(runtime, { port: 8080 });
 */
export async function startGateway(
  source: RuntimeOrSkills,
  options: GatewayOptions = {},
): Promise<Gateway> {
  const config = settingsIn(options);
  const runtime = toRuntime(source);
  checkExposure(config);
  checkPrices(config, runtime);
  const tls = config.tls && {
    cert: await readPem(config.tls.certFile),
    key: await readPem(config.tls.keyFile),
  };
  const service = new Service(runtime, config, options);
  const listeners: Listener[] = [];
  const listen = async (port: number, start: () => Promise<Listener>) => {
    const listener = await start().catch((cause: unknown) => {
      throw cannotListen(config.host, port, cause);
    });
    listeners.push(listener);
    return `${isIPv6(config.host) ? `[${config.host}]` : config.host}:${listener.port}`;
  };
  let closed: Promise<void> | undefined;
  const close = () => (closed ??= shutDown(service, listeners));
  try {
    await service.keys.open();
    // Loaded here, so that managing keys or counting usage does not load a server.
    const { serveHttp } = await import('./http/serve-http.js');
    const address = await listen(config.port, () => serveHttp(service, tls));
    const { grpcPort } = config;
    const grpcAddress =
      grpcPort === undefined || options.monitorOnly
        ? undefined
        : await listen(grpcPort, async () =>
            (await import('./grpc/serve-grpc.js')).serveGrpc(service, grpcPort, tls),
          );
    return { url: `${tls ? 'https' : 'http'}://${address}`, grpcAddress, close };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}

// The ports stay open meanwhile, so that a late call gets a result that says it may be repeated.
async function shutDown(service: Service, listeners: readonly Listener[]): Promise<void> {
  for (const listener of listeners) listener.announceDrain?.();
  service.approvals.withdrawAll();
  await service.admission.drain(service.config.drainMs);
  service.cutOff.abort();
  await service.admission.drain(LAST_ANSWERS_MS);
  await Promise.all(listeners.map((listener) => listener.close()));
  service.close();
}

// A misspelt id would silently make a skill free.
function checkPrices({ prices }: GatewayConfig, runtime: Runtime): void {
  const { ids } = runtime;
  const stray = Object.keys(prices).find((pattern) => !ids.some(matcher([pattern])));
  if (stray === undefined) return;
  const [closest] = closestNames(stray, ids);
  throw new SkillError(
    'CONFIG_INVALID',
    `gateway.prices names "${stray}", which matches no skill.`,
    {
      hint: closest ? `Did you mean "${closest}"?` : 'Correct it, or remove it.',
    },
  );
}

function readPem(path: string): Promise<Buffer> {
  return readFile(path).catch((cause: unknown) => {
    throw new SkillError(
      'CONFIG_INVALID',
      `${path}, named in gateway.tls, cannot be read (${String((cause as NodeJS.ErrnoException).code)}).`,
      { cause },
    );
  });
}

function cannotListen(host: string, port: number, cause: unknown): SkillError {
  const { message } = cause as Error;
  return message.includes('EADDRINUSE')
    ? new SkillError('CONFIG_INVALID', `Port ${port} of ${host} is in use.`, {
        hint: 'Stop what uses it, or choose another port.',
        cause,
      })
    : new SkillError('CONFIG_INVALID', `Port ${port} of ${host} cannot be served: ${message}`, {
        cause,
      });
}
