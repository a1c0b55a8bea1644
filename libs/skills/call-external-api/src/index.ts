import { defineSkillSet, isSkillError, type HealthCheck } from '@agent-skills/contracts';
import manifest from '../package.json' with { type: 'json' };
import { Api } from './apis/api.js';
import { Secrets } from './apis/secrets.js';
import { HttpClient } from './call/http-client.js';
import { Config } from './config.js';
import { importOperations } from './openapi/index.js';
import { requestSkill } from './request/index.js';

export type { HttpOutput, HttpPreview } from './call/output.js';
export type { Resolver } from './transport/dialer.js';

export const callExternalApi = defineSkillSet({
  name: 'call-external-api',
  version: manifest.version,
  config: Config,
  create(config, environment) {
    const secrets = new Secrets();
    const client = new HttpClient(config, environment, secrets);
    const readsFiles = config.roots.length > 0;
    const apis = Object.entries(config.apis).map(([name, settings]) => {
      const api = new Api(name, settings, secrets);
      return {
        api,
        ...importOperations(api, settings, { client, baseDir: environment.baseDir, readsFiles }),
      };
    });
    const requires = ['network'];
    if (readsFiles) requires.push('fs:read');
    if (config.writeRoots.length > 0) requires.push('fs:write');
    const byName = new Map(apis.map((entry) => [entry.api.name, entry]));
    return {
      skills: { request: requestSkill(client, byName, requires) },
      configured: apis.flatMap(({ skills }) => skills),
      secrets: secrets.spellings,
      init: () => client.open(),
      health: () => Promise.all(apis.map(({ api }) => checkApi(api, client))),
      close: () => client.close(),
    };
  },
});

export default callExternalApi;

/** No path is known to be harmless, so it only connects, and gets a token if the API needs one. */
async function checkApi({ name, base, tokens }: Api, client: HttpClient): Promise<HealthCheck> {
  try {
    const transport = await client.open();
    await transport.probe(new URL(base.origin));
    await tokens?.get(transport);
    return { name, healthy: true };
  } catch (thrown) {
    if (!isSkillError(thrown)) throw thrown;
    return { name, healthy: false, message: thrown.message, hint: thrown.hint };
  }
}
