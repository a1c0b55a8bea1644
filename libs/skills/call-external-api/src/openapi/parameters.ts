import type { Api } from '../apis/api.js';
import { invalidInput } from '../errors.js';
import { isCallerHeader } from '../payload/headers.js';
import { jsonText } from '../payload/json-text.js';
import {
  joinPairs,
  percentEncode,
  stylePairs,
  styleText,
  verbatim,
  type Pair,
  type Style,
} from '../payload/styles.js';
import { essenceOf, isJsonType } from '../response/media-type.js';
import type { OpenApiDocument } from './document.js';
import { listOf, nodeOf, stringOf, type Node } from './nodes.js';
import type { Operation } from './operations.js';

/** The field of the input for each place that a parameter can be in. */
export const FIELDS = {
  path: 'path',
  query: 'query',
  header: 'headers',
  cookie: 'cookies',
} as const;
type Place = keyof typeof FIELDS;

export type ParameterValues = Partial<
  Record<(typeof FIELDS)[Place], Readonly<Record<string, unknown>>>
>;

export interface Parameter extends Style {
  readonly name: string;
  readonly place: Place;
  readonly required: boolean;
  readonly schema: unknown;
  readonly description?: unknown;
  readonly asJson: boolean;
  readonly allowReserved: boolean;
}

const PLACEHOLDER = /\{([^}]+)\}/g;
// The specification says to ignore these three.
const IGNORED_HEADER = /^(?:accept|content-type|authorization)$/i;
// All of RFC 3986's reserved characters but "#", "&" and "+", which would change the query's meaning.
const RESERVED = /%(?:3A|2F|3F|5B|5D|40|24|2C|3B|3D)/g;
const IDEMPOTENCY_KEY: Node = {
  name: 'Idempotency-Key',
  in: 'header',
  description: 'Only to repeat a call whose outcome is unknown.',
  schema: { type: 'string' },
};

/** The parameters that a caller gives. */
export function listParameters(
  { node, pathItem, template, method }: Operation,
  document: OpenApiDocument,
  api: Api,
): Parameter[] {
  const inTemplate = [...template.matchAll(PLACEHOLDER)].map(([, name]) => name);
  const declared = [
    // Some documents forget to declare one.
    ...inTemplate.map((name): Node => ({
      name,
      in: 'path',
      schema: { type: ['string', 'number'] },
    })),
    ...[...listOf(pathItem.parameters), ...listOf(node.parameters)].map((entry) =>
      document.follow(entry),
    ),
    ...(api.idempotency && (method === 'POST' || method === 'PATCH') ? [IDEMPOTENCY_KEY] : []),
  ];
  const byKey = new Map<string, Parameter>();
  for (const entry of declared) {
    const name = stringOf(entry.name);
    const place = String(entry.in);
    if (name === undefined || !isPlace(place) || api.supplies(place, name)) continue;
    if (place === 'path' && !inTemplate.includes(name)) continue;
    if (place === 'header' && (IGNORED_HEADER.test(name) || !isCallerHeader(name))) continue;
    byKey.set(
      `${place} ${place === 'header' ? name.toLowerCase() : name}`,
      toParameter(entry, name, place),
    );
  }
  return [...byKey.values()];
}

function isPlace(place: string): place is Place {
  return Object.hasOwn(FIELDS, place);
}

function toParameter(entry: Node, name: string, place: Place): Parameter {
  const [type = '', media] = Object.entries(nodeOf(entry.content))[0] ?? [];
  return {
    name,
    place,
    required: place === 'path' || entry.required === true,
    schema: entry.schema ?? nodeOf(media).schema,
    description: entry.description,
    asJson: isJsonType(essenceOf(type)),
    allowReserved: entry.allowReserved === true,
    ...styleOf(entry, place === 'path' || place === 'header' ? 'simple' : 'form'),
  };
}

export function styleOf(entry: Node, usual: string): Style {
  const style = stringOf(entry.style) ?? usual;
  return { style, explode: typeof entry.explode === 'boolean' ? entry.explode : style === 'form' };
}

export function writeParameters(
  template: string,
  parameters: readonly Parameter[],
  input: ParameterValues,
): { path: string; query: string; headers: Pair[] } {
  const inPath = new Map<string, string>();
  const query: Pair[][] = [];
  const cookies: Pair[][] = [];
  const headers: Pair[] = [];
  for (const parameter of parameters) {
    const { name, place } = parameter;
    const given = input[FIELDS[place]]?.[name];
    if (given === undefined || given === null) continue;
    const value = parameter.asJson ? jsonText(given) : given;
    if (place === 'path') inPath.set(name, styleText(name, value, parameter, percentEncode));
    else if (place === 'header') headers.push([name, styleText(name, value, parameter, verbatim)]);
    else
      (place === 'query' ? query : cookies).push(
        stylePairs(name, value, parameter, parameter.allowReserved ? keepReserved : percentEncode),
      );
  }
  if (cookies.length > 0) headers.push(['cookie', joinPairs(cookies.flat(), '; ')]);
  const path = template.replace(PLACEHOLDER, (_whole, name: string) => {
    const text = inPath.get(name) ?? '';
    // Any of these would send the request to another operation.
    if (/^\.{0,2}$/.test(text)) throw invalidInput(`path.${name} cannot be empty, "." or "..".`);
    return text;
  });
  return { path, query: joinPairs(query.flat()), headers };
}

function keepReserved(text: string): string {
  return percentEncode(text).replace(RESERVED, decodeURIComponent);
}
