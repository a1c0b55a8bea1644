import type { Link } from './link.js';

const POWER =
  /\b(?:ALL PRIVILEGES|FILE|SUPER|SHUTDOWN|CONNECTION[ _]ADMIN|SYSTEM_VARIABLES_ADMIN|REPLICATION_SLAVE_ADMIN|GROUP_REPLICATION_ADMIN)\b/g;

/** What makes the account privileged. The grants include those of its active roles. */
export async function findPowers(link: Link): Promise<string[]> {
  const grants = (await link.rows('SHOW GRANTS')).map(
    ([grant]) => /^GRANT ([^`'"]*) ON \*\.\* TO /.exec(String(grant))?.[1],
  );
  return [...new Set(grants.join().match(POWER))];
}

export function safeGrants(database = 'your_database'): string[] {
  return [
    "CREATE USER 'agent_reader'@'%' IDENTIFIED BY '<choose one>';",
    `GRANT SELECT, SHOW VIEW ON \`${database.replaceAll('`', '``')}\`.* TO 'agent_reader'@'%';`,
  ];
}
