import { z } from 'zod';
import { appendQuery } from '../access/urls.js';
import type { Api } from '../apis/api.js';
import { readingFields, type HttpCall, type Reading } from '../call/http-call.js';
import type { HttpClient } from '../call/http-client.js';
import { callerHeaders } from '../payload/headers.js';
import { essenceOf, isJsonType } from '../response/media-type.js';
import type { OpenApiDocument } from './document.js';
import type { Flattener } from './flatten.js';
import { nodeOf } from './nodes.js';
import type { Operation } from './operations.js';
import {
  FIELDS,
  listParameters,
  writeParameters,
  type Parameter,
  type ParameterValues,
} from './parameters.js';
import { chooseBodyFormat, type BodyFormat } from './request-body.js';
import { SchemaConverter } from './schema-converter.js';

export type OperationInput = ParameterValues & Reading & { readonly body?: unknown };

/** One operation's input schema, and how input becomes a request. It is made on first use. */
export class OperationPlan {
  readonly input: z.ZodType<OperationInput>;
  private readonly parameters: readonly Parameter[];
  private readonly body: BodyFormat | undefined;
  private readonly accept: string | undefined;

  constructor(
    private readonly operation: Operation,
    document: OpenApiDocument,
    flattener: Flattener,
    private readonly api: Api,
  ) {
    const converter = new SchemaConverter(document, flattener);
    const requestBody = document.follow(operation.node.requestBody);
    const hasBody = operation.method !== 'GET' && operation.method !== 'HEAD';
    this.parameters = listParameters(operation, document, api);
    this.body = hasBody ? chooseBodyFormat(nodeOf(requestBody.content), flattener) : undefined;
    this.accept = acceptFor(operation);

    const shape: Record<string, z.ZodType> = {};
    for (const [place, field] of Object.entries(FIELDS)) {
      const here = this.parameters.filter((parameter) => parameter.place === place);
      if (here.length === 0) continue;
      const group = z.object(
        Object.fromEntries(
          here.map(({ name, schema, required, description }) => [
            name,
            converter.field(schema, required, description),
          ]),
        ),
      );
      shape[field] = here.some(({ required }) => required) ? group : group.optional();
    }
    if (this.body)
      shape.body = converter.field(
        this.body.schema,
        requestBody.required === true,
        requestBody.description,
      );
    this.input = z.object({ ...shape, ...readingFields });
  }

  async toCall(input: OperationInput, client: HttpClient): Promise<HttpCall> {
    const {
      api,
      accept,
      operation: { method, template },
    } = this;
    const written = writeParameters(template, this.parameters, input);
    const url = api.base.resolve(written.path);
    appendQuery(url, written.query);
    const headers = { ...(accept && { accept }), ...callerHeaders(written.headers) };
    const payload =
      input.body === undefined ? undefined : await this.body?.encode(input.body, client);
    return { method, url, api, headers, payload, input };
  }
}

/** Asks for JSON where the operation offers a choice. */
function acceptFor({ node }: Operation): string | undefined {
  const json = Object.entries(nodeOf(node.responses))
    .filter(([status]) => status.startsWith('2'))
    .flatMap(([, response]) => Object.keys(nodeOf(nodeOf(response).content)))
    .map(essenceOf)
    .find((type) => isJsonType(type) && !type.includes('*'));
  return json && `${json}, */*;q=0.8`;
}
