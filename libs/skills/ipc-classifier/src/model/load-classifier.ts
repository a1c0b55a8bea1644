import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { SkillError } from '@agent-skills/contracts';
import { Classifier } from './classifier.js';
import { decodeModel } from './model-file.js';

export const BUILT_IN_MODEL = fileURLToPath(new URL('../../data/ipc.model', import.meta.url));

export async function loadClassifier(path: string): Promise<Classifier> {
  const bytes = await readFile(path).catch((cause: unknown) => {
    const reason = (cause as Error).message;
    throw new SkillError('CONFIG_INVALID', `The model ${path} cannot be read: ${reason}`, {
      hint:
        path === BUILT_IN_MODEL
          ? 'A bundler must leave this package out, since it reads its own data folder.'
          : 'Correct "model" in the configuration, or leave it out to use the built-in model.',
      cause,
    });
  });
  return new Classifier(decodeModel(bytes, path));
}
