import { closestNames } from '@agent-skills/contracts';
import { appendQuery, parseUrl } from '../access/urls.js';
import type { Api } from '../apis/api.js';
import type { HttpCall } from '../call/http-call.js';
import type { HttpClient } from '../call/http-client.js';
import { invalidInput } from '../errors.js';
import type { OperationGate } from '../openapi/operation-gate.js';
import { callerHeaders } from '../payload/headers.js';
import { jsonText } from '../payload/json-text.js';
import { multipartPayload } from '../payload/multipart.js';
import { FORM, type Payload } from '../payload/payload.js';
import { formText, textOf } from '../payload/styles.js';
import type { RequestInput } from './input.js';

/** The configured APIs by name. One has a gate if the operator chose among its operations. */
export type Apis = ReadonlyMap<string, { readonly api: Api; readonly gate?: OperationGate }>;

export async function toCall(
  input: RequestInput,
  apis: Apis,
  client: HttpClient,
): Promise<HttpCall> {
  const { method, query, body } = input;
  const { api, gate } = input.api === undefined ? {} : findApi(input.api, apis);
  const url = api ? api.base.resolve(input.path ?? '') : parseUrl(input.url ?? '');
  if (api) gate?.check(method, api.base.pathOf(url));
  if (query) appendQuery(url, formText(query));
  const headers = input.headers ? callerHeaders(Object.entries(input.headers)) : {};
  return { method, url, api, headers, payload: body && (await payloadOf(body, client)), input };
}

function findApi(name: string, apis: Apis) {
  const found = apis.get(name);
  if (found) return found;
  const [closest] = closestNames(name, apis.keys(), 1);
  const guess = closest === undefined ? '' : `Did you mean "${closest}"? `;
  throw invalidInput(
    `There is no API named ${JSON.stringify(name.slice(0, 100))}.`,
    apis.size > 0
      ? `${guess}The APIs are: ${[...apis.keys()].join(', ')}.`
      : 'None is configured; give "url" instead.',
  );
}

function payloadOf(
  body: NonNullable<RequestInput['body']>,
  client: HttpClient,
): Payload | Promise<Payload> {
  if ('text' in body) return { type: 'text/plain; charset=utf-8', content: body.text };
  if ('form' in body) return { type: FORM, content: formText(body.form) };
  if (!('multipart' in body)) return { type: 'application/json', content: jsonText(body.json) };
  const parts = Object.entries(body.multipart).flatMap(([name, values]) =>
    [values]
      .flat()
      .map((value) => ({ name, value: typeof value === 'object' ? value : textOf(value) })),
  );
  return multipartPayload(parts, client.uploads());
}
