import { defineSkill, type AnySkill } from '@agent-skills/contracts';
import type { Api } from '../apis/api.js';
import { methodEffects } from '../call/http-call.js';
import type { HttpClient } from '../call/http-client.js';
import { skillParts } from '../call/skill-parts.js';
import type { ApiConfig } from '../config.js';
import { OpenApiDocument } from './document.js';
import { Flattener } from './flatten.js';
import { nodeOf, proseOf } from './nodes.js';
import { OperationGate } from './operation-gate.js';
import { OperationPlan, type OperationInput } from './operation-plan.js';
import { filterOperations, listOperations, type Operation } from './operations.js';
import { chooseBodyFormat } from './request-body.js';

const LONGEST_DESCRIPTION = 800;

/** A skill for each operation of an API's OpenAPI document, if it has one. */
export function importOperations(
  api: Api,
  { openapi, operations: filter }: ApiConfig,
  { client, baseDir, readsFiles }: { client: HttpClient; baseDir: string; readsFiles: boolean },
): { skills: AnySkill[]; gate?: OperationGate } {
  if (openapi === undefined) return { skills: [] };
  const document = new OpenApiDocument(openapi, baseDir);
  const all = listOperations(document);
  const chosen = filter ? filterOperations(all, filter, api.name) : all;
  const flattener = new Flattener(document);
  const takesFiles = ({ node }: Operation) =>
    chooseBodyFormat(nodeOf(document.follow(node.requestBody).content), flattener)?.takesFiles;

  const skills = chosen.map((operation) => {
    let made: OperationPlan | undefined;
    const plan = () => (made ??= new OperationPlan(operation, document, flattener, api));
    return defineSkill({
      ...skillParts(client, (input: OperationInput) => plan().toCall(input, client)),
      id: `${api.name}.${operation.name}`,
      description: describe(operation),
      get input() {
        return plan().input;
      },
      effect: methodEffects[operation.method],
      requires: readsFiles && takesFiles(operation) ? ['network', 'fs:read'] : ['network'],
      target: () => api.name,
    });
  });
  return { skills, gate: filter && new OperationGate(api.name, all, chosen) };
}

function describe({ node, method, template }: Operation): string {
  const summary = proseOf(node.summary, LONGEST_DESCRIPTION / 4);
  const details = proseOf(node.description, LONGEST_DESCRIPTION);
  const sentences = [
    node.deprecated === true && 'Deprecated',
    summary !== undefined && !details?.startsWith(summary) && summary,
    details,
  ].flatMap((text) => (text ? [/[.!?…]$/.test(text) ? text : `${text}.`] : []));
  return [...sentences, `${method} ${template}`].join(' ');
}
