import { defineSkillSet } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { Config } from './config.js';
import { extractTextSkill } from './extract-text/index.js';
import { extractTablesSkill } from './extract-tables/index.js';
import { extractClaimsSkill } from './extract-claims/index.js';
import { highlightSkill } from './highlight/index.js';

export const pdfExtractor = defineSkillSet({
  name: 'pdf-extractor',
  version: manifest.version,
  config: Config,
  create: () => ({
    skills: {
      extractText: extractTextSkill(),
      extractTables: extractTablesSkill(),
      extractClaims: extractClaimsSkill(),
      highlight: highlightSkill(),
    },
  }),
});

export default pdfExtractor;
