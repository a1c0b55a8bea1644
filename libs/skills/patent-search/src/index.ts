import { resolve } from 'node:path';
import { defineSkillSet, isSkillError, type HealthCheck } from '@agent-skills/contracts';
import { FileAccess } from '@agent-skills/kit/files';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { indexSkill } from './index/index.js';
import { searchSimilarSkill } from './search-similar/index.js';
import { IndexFile } from './store/index-file.js';

const NEEDS_INDEX = 'Set "index" to the path of the index file, such as "patents.db".';

export const patentSearch = defineSkillSet({
  name: 'patent-search',
  version: manifest.version,
  config: Config,
  create(config, environment) {
    const index = new IndexFile(resolve(environment.baseDir, config.index ?? ''));
    const skills = {
      index: indexSkill(index, new FileAccess(config, environment)),
      searchSimilar: searchSimilarSkill(index),
    };
    if (config.index === undefined)
      return { skills, missingConfig: { index: NEEDS_INDEX, searchSimilar: NEEDS_INDEX } };
    return {
      skills,
      init: () => index.readerIfAny(),
      health: async () => [await check(index)],
      close: () => index.close(),
    };
  },
});

export default patentSearch;

async function check(index: IndexFile): Promise<HealthCheck> {
  try {
    const reader = await index.readerIfAny();
    const size = reader?.snapshot(() => reader.size()) ?? 0;
    return { name: 'index', healthy: true, message: `${size} patents` };
  } catch (thrown) {
    if (!isSkillError(thrown)) throw thrown;
    return { name: 'index', healthy: false, message: thrown.message, hint: thrown.hint };
  }
}
