import type { SqlServer } from '../sql-server/index.js';
import { startMysqlFamily } from '../sql-server/mysql-family.js';

// MariaDB's client serves here too: the server's package has none.
export const mysqlPrograms = ['mysql/mysqld', 'mariadb', 'openssl'];

export function startMysql(serverArgs: readonly string[] = []): Promise<SqlServer> {
  return startMysqlFamily({
    scheme: 'mysql',
    server: 'mysql/mysqld',
    client: 'mariadb',
    initialize: ['mysql/mysqld', '--initialize-insecure'],
    commonArgs: [
      '--skip-log-bin',
      '--performance-schema=OFF',
      '--innodb-doublewrite=OFF',
      '--innodb-redo-log-capacity=32M',
      '--auto-generate-certs=OFF',
    ],
    serverArgs: ['--mysqlx=OFF', ...serverArgs],
  });
}
