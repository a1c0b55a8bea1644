import pg from 'pg';
import type { Driver } from '../driver.js';
import { connectWithin, privilegedAccountError } from '../server/connect.js';
import type { ServerSettings, TlsMaterial } from '../server/settings.js';
import { inspectAccount, safeGrants } from './account.js';
import { connectError } from './errors.js';
import { exchange } from './exchange.js';
import { Guard } from './guard.js';
import { PostgresSession, type KeyedClient } from './session.js';
import { PgTypes } from './types.js';

// Makes the server notice that a client is gone while it computes. Old servers and Windows refuse it.
const WATCH_CLIENT = 'SET client_connection_check_interval = 1000';

export function postgresDriver(settings: ServerSettings): Driver {
  const types = new PgTypes();
  return {
    loadCatalog: async () => (await import('./catalog.js')).postgresCatalog,
    connect: (signal) =>
      connectWithin(settings, signal, async (socket, tls) => {
        const client = new pg.Client({
          ...clientConfig(settings, tls),
          stream: () => socket,
        }) as KeyedClient;
        // Until the session listens, the pending step reports any error.
        client.on('error', () => undefined);
        await client.connect();
        const account = await inspectAccount(client);
        if (account.powers.length > 0 && !settings.allowPrivileged)
          throw privilegedAccountError(account.powers, safeGrants(account), settings);
        // A pooler makes up the process id that it gives its clients.
        const ownsSession = account.processId === client.processID;
        const guard = new Guard(ownsSession);
        if (ownsSession) await client.query(WATCH_CLIENT).catch(() => undefined);
        await exchange(client, guard.setUp);
        return new PostgresSession({
          client,
          socket,
          guard,
          types,
          settings,
          operatorTimeoutMs: account.timeoutMs,
        });
      }).catch((thrown: unknown) => {
        throw connectError(thrown, settings);
      }),
  };
}

function clientConfig(
  { host, port, user, password, database, options }: ServerSettings,
  tls: TlsMaterial | undefined,
): pg.ClientConfig {
  const searchPath =
    options.get('searchpath') ?? options.get('schema') ?? options.get('currentschema');
  const startOptions = [
    options.get('options'),
    searchPath && `-c search_path=${searchPath.replace(/[\\ ]/g, '\\$&')}`,
  ];
  return {
    host,
    port,
    user,
    password,
    database,
    application_name: options.get('applicationname') ?? 'agent-skills',
    options: startOptions.filter(Boolean).join(' '),
    enableChannelBinding: options.get('channelbinding') === 'require',
    ssl: tls
      ? { ...tls, ...(!tls.verifyIdentity && { checkServerIdentity: () => undefined }) }
      : false,
  };
}
