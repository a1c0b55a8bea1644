import { errors } from '../errors.js';
import type { Context, HttpCall } from './http-call.js';
import type { HttpClient } from './http-client.js';
import { HttpOutput, HttpPreview } from './output.js';

/** What `http.request` and every OpenAPI operation have in common, given how to read their input. */
export function skillParts<Input>(client: HttpClient, toCall: (input: Input) => Promise<HttpCall>) {
  return {
    category: 'integration',
    output: HttpOutput,
    errors,
    timeoutMs: 10_000,
    explicitCommit: true,
    execute: async (input: Input, context: Context) => client.send(await toCall(input), context),
    preview: {
      output: HttpPreview,
      execute: async (input: Input) => client.preview(await toCall(input)),
    },
  };
}
