import { defineSkill, type Effect } from '@agent-skills/contracts';
import { methodEffects } from '../call/http-call.js';
import type { HttpClient } from '../call/http-client.js';
import { skillParts } from '../call/skill-parts.js';
import { toCall, type Apis } from './execution.js';
import { RequestInput } from './input.js';

export function requestSkill(client: HttpClient, apis: Apis, requires: readonly string[]) {
  const listed = (title: string, names: readonly string[]) =>
    names.length > 0 ? ` ${title}: ${names.join(', ')}.` : '';
  return defineSkill({
    id: 'http.request',
    description: `Send an HTTP request, and get its status, headers and decoded body.${listed('Hosts', client.hosts.written)}${listed('APIs', [...apis.keys()])}`,
    input: RequestInput,
    requires,
    effect: effectOf,
    target: ({ api, url = '' }) =>
      api === undefined ? URL.parse(url)?.host : apis.get(api)?.api.name,
    examples: [
      {
        description: 'Pick fields from a configured API.',
        input: { api: 'shop', path: '/orders', query: { status: 'open' }, select: 'orders[].id' },
        output: {
          status: 200,
          headers: { 'content-type': 'application/json' },
          body: [1041, 1042],
          url: 'https://api.example.com/v1/orders?status=open',
          truncated: false,
        },
      },
      { description: 'Read a page.', input: { url: 'https://example.com/', markdown: true } },
    ],
    ...skillParts(client, (input: RequestInput) => toCall(input, apis, client)),
  });
}

function effectOf({ method, saveTo, overwrite }: RequestInput): Effect {
  if (saveTo === undefined) return methodEffects[method];
  return overwrite || method === 'DELETE' ? 'destructive' : 'write';
}
