import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface ProxyOptions {
  /** Added to each round trip, half in each direction. */
  readonly delayMs?: number;
  /** Sees each chunk first. `cut` closes both sides instead of passing it on; `swallow` only loses it. */
  readonly inspect?: (chunk: Buffer, from: 'client' | 'server') => 'cut' | 'swallow' | undefined;
}

export interface Proxy {
  readonly port: number;
  /** Drops every open connection. New ones are still accepted. */
  cutAll(): void;
  stop(): Promise<void>;
}

/** A slow or unreliable network in front of a loopback port. */
export async function startProxy(
  targetPort: number,
  { delayMs = 0, inspect }: ProxyOptions = {},
): Promise<Proxy> {
  const sockets = new Set<Socket>();
  const later = (action: () => void) =>
    delayMs > 0 ? void setTimeout(action, delayMs / 2) : action();
  const relay = (source: Socket, sink: Socket, from: 'client' | 'server') => {
    sockets.add(source);
    source.on('error', () => undefined);
    source.on('close', () => {
      sockets.delete(source);
      later(() => sink.destroySoon());
    });
    source.on('data', (chunk: Buffer) => {
      const verdict = inspect?.(chunk, from);
      if (verdict === 'cut') source.destroy();
      else if (verdict === undefined) later(() => sink.write(chunk));
    });
  };
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ port: targetPort, host: '127.0.0.1', noDelay: true });
    relay(client, upstream, 'client');
    relay(upstream, client, 'server');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cutAll = () => sockets.forEach((socket) => socket.destroy());
  return {
    port: (server.address() as AddressInfo).port,
    cutAll,
    async stop() {
      cutAll();
      await once(server.close(), 'close');
    },
  };
}
