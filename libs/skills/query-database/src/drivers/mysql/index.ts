import type { Driver } from '../driver.js';
import { privilegedAccountError } from '../server/connect.js';
import type { ServerSettings } from '../server/settings.js';
import { findPowers, safeGrants } from './account.js';
import { connectError } from './errors.js';
import { Link } from './link.js';
import { readServerFacts } from './server-facts.js';
import { MysqlSession } from './session.js';

export function mysqlDriver(settings: ServerSettings): Driver {
  const database = { hasFloats: false };
  return {
    loadCatalog: async () => (await import('./catalog.js')).mysqlCatalog,
    connect: (signal) =>
      Link.open(settings, signal, async (link) => {
        const powers = settings.allowPrivileged ? [] : await findPowers(link);
        if (powers.length > 0)
          throw privilegedAccountError(powers, safeGrants(settings.database), settings);
        return new MysqlSession(link, await readServerFacts(link), settings, database);
      }).catch((thrown: unknown) => {
        throw connectError(thrown, settings);
      }),
  };
}
