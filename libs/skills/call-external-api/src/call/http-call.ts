import type { Effect, SkillContext } from '@agent-skills/contracts';
import { z } from 'zod';
import type { Api } from '../apis/api.js';
import type { errors } from '../errors.js';
import type { HeaderMap } from '../payload/headers.js';
import type { Payload } from '../payload/payload.js';

export type Context = SkillContext<keyof typeof errors>;

export const methodEffects = {
  GET: 'read',
  HEAD: 'read',
  OPTIONS: 'read',
  PUT: 'idempotent',
  POST: 'write',
  PATCH: 'write',
  DELETE: 'destructive',
} as const satisfies Record<string, Effect>;
export type Method = keyof typeof methodEffects;
export const methods = Object.keys(methodEffects) as Method[];

/** The input fields that every skill has for saying how much of a reply it wants. */
export const readingFields = {
  select: z
    .string()
    .min(1)
    .max(2_000)
    .optional()
    .describe('JMESPath that picks parts of a JSON reply.'),
  maxChars: z.int().min(100).optional().describe('The most to return of the body.'),
};

export interface Reading {
  readonly select?: string;
  readonly maxChars?: number;
  readonly offset?: number;
  readonly markdown?: boolean;
  readonly saveTo?: string;
  readonly overwrite?: boolean;
}

/** What `http.request` and an OpenAPI operation both come down to. It holds no credentials. */
export interface HttpCall {
  readonly method: Method;
  readonly url: URL;
  readonly api: Api | undefined;
  readonly headers: HeaderMap;
  readonly payload: Payload | undefined;
  /** The skill's parsed input, which is the same object in every attempt. */
  readonly input: Reading;
}
