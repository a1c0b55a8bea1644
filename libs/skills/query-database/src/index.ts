import { defineSkillSet } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { Connections } from './connections/connections.js';
import { describeSkill } from './describe/index.js';
import { namedSkills } from './named/index.js';
import { querySkill } from './query/index.js';

export type { Catalog, CatalogReader } from './describe/catalog.js';
export type { DescribeInput } from './describe/input.js';
export type { DescribeOutput, TableDescription } from './describe/output.js';
export { QueryFault, type Driver, type Session } from './drivers/driver.js';
export type { QueryInput } from './query/input.js';
export type { QueryOutput } from './query/output.js';
export { PageBuilder, type Bounds, type Page } from './result/page.js';
export type { Statement } from './sql/statement.js';
export { toObjects } from './to-objects.js';

const ADD_A_CONNECTION =
  'Add a connection, such as "connections": { "shop": { "url": "sqlite:shop.db" } }.';

export const queryDatabase = defineSkillSet({
  name: 'query-database',
  version: manifest.version,
  config: Config,
  create(config, { baseDir }) {
    const connections = new Connections(config.connections, baseDir);
    return {
      skills: { query: querySkill(connections, config), describe: describeSkill(connections) },
      configured: namedSkills(connections, config),
      missingConfig: connections.isEmpty
        ? { query: ADD_A_CONNECTION, describe: ADD_A_CONNECTION }
        : {},
      secrets: connections.secrets,
      init: () => connections.init(),
      health: () => connections.health(),
      close: () => connections.close(),
    };
  },
});

export default queryDatabase;
