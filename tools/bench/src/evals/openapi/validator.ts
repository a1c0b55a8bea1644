import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, scratchFolder, ServerProcess } from '@agent-skills/test-servers/core';
import { operationsOf, type Document } from './document.js';

export type Launcher = (file: string, port: string) => { program: string; args: string[] };

/**
 * A server that answers 200 to a request that fits the document. Its copy has no responses,
 * security or servers, so that the status speaks of the request alone.
 */
export async function startValidator(document: Document, launch: Launcher) {
  const copy = structuredClone(document);
  for (const { pathItem, operation } of operationsOf(copy)) {
    Object.assign(operation, {
      responses: { 200: { description: 'Valid' } },
      security: [],
      servers: undefined,
    });
    Object.assign(pathItem, { servers: undefined });
  }
  const folder = scratchFolder('validator');
  const file = join(folder, 'openapi.json');
  writeFileSync(
    file,
    JSON.stringify({ ...copy, servers: undefined, security: [], webhooks: undefined }),
  );
  const port = await freePort();
  const server = await new ServerProcess({
    ...launch(file, String(port)),
    ready: port,
    folder,
  }).start();
  return { url: `http://127.0.0.1:${port}`, server };
}
