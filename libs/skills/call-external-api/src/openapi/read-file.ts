import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isSkillError } from '@agent-skills/contracts';
import { decodeText } from '@agent-skills/kit/text';
import type * as Yaml from 'js-yaml';
import { invalidConfig, reasonOf } from '../errors.js';

const MOST_BYTES = 100 * 1024 * 1024;

export function readJsonOrYaml(path: string): unknown {
  try {
    if (statSync(path).size > MOST_BYTES) throw new Error('it has over 100 MB');
    return parse(decodeText(readFileSync(path), { name: path, code: 'CONFIG_INVALID' }));
  } catch (cause) {
    if (isSkillError(cause)) throw invalidConfig(cause.message, 'Save it as UTF-8.', cause);
    throw invalidConfig(
      `The OpenAPI file ${path} cannot be read: ${reasonOf(cause)}`,
      undefined,
      cause,
    );
  }
}

// JSON is YAML too, but its own parser is many times faster. YAML's errors give the line.
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The factory is synchronous, so this is how the parser is loaded only when needed.
    const { load, CORE_SCHEMA, mergeTag } = createRequire(import.meta.url)(
      'js-yaml',
    ) as typeof Yaml;
    return load(text, { schema: CORE_SCHEMA.withTags(mergeTag) });
  }
}
