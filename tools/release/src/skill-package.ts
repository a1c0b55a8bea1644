import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  isSkillError,
  PackageManifest,
  toJsonSchema,
  type AnySkill,
  type JsonSchema,
  type SkillSetFactory,
} from '@agent-skills/contracts';
import { readManifest, type Manifest } from './manifest.js';

export interface SkillPackage {
  readonly manifest: Manifest;
  readonly exampleConfig: Readonly<Record<string, unknown>>;
  readonly configSchema: JsonSchema;
  readonly skills: readonly AnySkill[];
}

/** What a built skill package offers under its example configuration. */
export async function loadSkillPackage(root: string): Promise<SkillPackage> {
  const manifest = readManifest(root);
  const { exampleConfig, needsConfig } = PackageManifest.parse(manifest.agentSkills);
  const { default: factory } = (await import(
    pathToFileURL(resolve(root, 'dist/index.js')).href
  )) as { default: SkillSetFactory };

  const skillsUnder = async (config: unknown, remedy: string) => {
    try {
      const set = factory(config, { baseDir: root });
      await set.close();
      return set.skills;
    } catch (cause) {
      if (!isSkillError(cause)) throw cause;
      throw new Error(`${cause.message}\nIn ${root}/package.json, ${remedy}.`, { cause });
    }
  };
  const skills = await skillsUnder(exampleConfig, 'fill in agentSkills.exampleConfig');
  // The command loads every such package when it has no configuration file.
  if (!needsConfig) await skillsUnder({}, 'set agentSkills.needsConfig to true');
  return {
    manifest,
    exampleConfig,
    configSchema: toJsonSchema(factory.configSchema, 'input'),
    skills,
  };
}
