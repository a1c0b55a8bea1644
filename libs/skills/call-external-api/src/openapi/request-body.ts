import type { HttpClient } from '../call/http-client.js';
import { invalidInput } from '../errors.js';
import { jsonText } from '../payload/json-text.js';
import { multipartPayload, type Part } from '../payload/multipart.js';
import { BINARY, FORM, MULTIPART, type Payload } from '../payload/payload.js';
import {
  isStructure,
  joinPairs,
  percentEncode,
  stylePairs,
  textOf,
  verbatim,
  type Pair,
} from '../payload/styles.js';
import type { Upload } from '../payload/upload.js';
import { essenceOf, isJsonType, isTextType } from '../response/media-type.js';
import type { Flat, Flattener } from './flatten.js';
import { isNode, nodeOf, stringOf, type Node } from './nodes.js';
import { styleOf } from './parameters.js';
import { IS_UPLOAD } from './schema-converter.js';

/** How an operation takes its body: what the caller gives, and how that is sent. */
export interface BodyFormat {
  readonly schema: unknown;
  readonly takesFiles: boolean;
  readonly encode: (value: unknown, client: HttpClient) => Payload | Promise<Payload>;
}

interface Media {
  readonly type: string;
  readonly schema: unknown;
  readonly encoding: Node;
}

/** Of the media types on offer, JSON comes first, then forms. Giving a file switches to multipart. */
export function chooseBodyFormat(content: Node, flattener: Flattener): BodyFormat | undefined {
  const offered = Object.entries(content).map(([type, media]): Media => {
    const { schema, encoding } = nodeOf(media);
    return { type, schema, encoding: nodeOf(encoding) };
  });
  const find = (test: (essence: string) => boolean) =>
    offered.find(({ type }) => test(essenceOf(type)));
  const json =
    find((type) => type === 'application/json') ??
    find(isJsonType) ??
    offered.find(({ type, schema }) => type === '*/*' && !isBinary(flattener.flatten(schema)));
  const form = find((type) => type === FORM);
  const multipart = find((type) => type === MULTIPART);
  const plain = json ? jsonFormat(json) : form && formFormat(form);
  if (multipart) return withMultipart(multipart, plain, flattener);
  const [first] = offered;
  return plain ?? (first && rawFormat(first, flattener));
}

function jsonFormat({ type, schema }: Media): BodyFormat {
  return {
    schema,
    takesFiles: false,
    encode: (value) => ({ type: concrete(type) ?? 'application/json', content: jsonText(value) }),
  };
}

function formFormat({ schema, encoding }: Media): BodyFormat {
  const encode = (value: unknown) => {
    const pairs = fieldsOf(value).flatMap(([name, field]) =>
      fieldPairs(name, field, nodeOf(encoding[name]), percentEncode),
    );
    return { type: FORM, content: joinPairs(pairs) };
  };
  return { schema: schema ?? { type: 'object' }, takesFiles: false, encode };
}

function withMultipart(
  { schema, encoding }: Media,
  plain: BodyFormat | undefined,
  flattener: Flattener,
): BodyFormat {
  const files = new Map(fileFields(flattener.flatten(schema), flattener));
  if (plain && files.size === 0) return plain;
  const uploads = [...files].map(
    ([name, field]) => [name, { allOf: [field], [IS_UPLOAD]: true }] as const,
  );
  return {
    schema: { allOf: [plain ? plain.schema : schema, { properties: Object.fromEntries(uploads) }] },
    takesFiles: files.size > 0,
    encode(value, client) {
      if (plain && !Object.keys(nodeOf(value)).some((name) => files.has(name)))
        return plain.encode(value, client);
      const parts = fieldsOf(value).flatMap(([name, field]) =>
        partsOf(name, field, nodeOf(encoding[name]), files.has(name)),
      );
      return multipartPayload(parts, client.uploads());
    },
  };
}

function fileFields(
  { properties, choices, parts }: Flat,
  flattener: Flattener,
): [string, unknown][] {
  const own = [...properties].filter(([, field]) => {
    const flat = flattener.flatten(field);
    return [flat, flattener.flatten(flat.keywords.items), ...branchesOf(flat, flattener)].some(
      isBinary,
    );
  });
  const inBranches = branchesOf({ choices }, flattener)
    .filter((branch) => ![...branch.parts].some((part) => parts.has(part)))
    .flatMap((branch) => fileFields({ ...branch, choices: [] }, flattener));
  return [...own, ...inBranches];
}

function branchesOf({ choices }: Pick<Flat, 'choices'>, flattener: Flattener): Flat[] {
  return choices.flatMap(({ branches }) => branches.map((branch) => flattener.flatten(branch)));
}

function partsOf(name: string, field: unknown, encoding: Node, isFile: boolean): Part[] {
  const type = concrete(stringOf(encoding.contentType));
  if (field === null) return [];
  if (isFile) return [field].flat().map((file) => ({ name, value: file as Upload, type }));
  if (hasStyle(encoding))
    return fieldPairs(name, field, encoding, verbatim).map(([key, value]) => ({
      name: key,
      value,
    }));
  return itemsOf(field, encoding).map((item) => ({
    name,
    value: textOf(item),
    type: type ?? (isStructure(item) ? 'application/json' : undefined),
  }));
}

function fieldPairs(
  name: string,
  field: unknown,
  encoding: Node,
  encode: (text: string) => string,
): Pair[] {
  if (hasStyle(encoding)) return stylePairs(name, field, styleOf(encoding, 'form'), encode);
  return itemsOf(field, encoding).map((item) => [encode(name), encode(textOf(item))]);
}

/** With no style, an array repeats its name unless it is to be sent as JSON. An object is always JSON. */
function itemsOf(field: unknown, { contentType }: Node): unknown[] {
  return Array.isArray(field) && !isJsonType(essenceOf(stringOf(contentType) ?? ''))
    ? field
    : [field];
}

function hasStyle(encoding: Node): boolean {
  return 'style' in encoding || 'explode' in encoding;
}

function fieldsOf(value: unknown): [string, unknown][] {
  if (!isNode(value)) throw invalidInput('body must be an object of form fields.');
  return Object.entries(value).filter(([, field]) => field !== undefined);
}

function rawFormat({ type, schema }: Media, flattener: Flattener): BodyFormat {
  const flat = flattener.flatten(schema);
  if (isTextType(essenceOf(type)) && !isBinary(flat)) {
    return {
      schema: flat.types?.includes('string')
        ? schema
        : { type: 'string', description: `The whole body, as ${type}.` },
      takesFiles: false,
      encode: (value) => ({ type: concrete(type) ?? 'text/plain', content: textOf(value) }),
    };
  }
  return {
    schema: { [IS_UPLOAD]: true, description: `A file of type ${type}.` },
    takesFiles: true,
    async encode(value, client) {
      const file = await client.uploads().read(value as Upload);
      return { type: file.type ?? concrete(type) ?? BINARY, content: file.content };
    },
  };
}

function isBinary({ keywords: { format, contentEncoding, contentMediaType } }: Flat): boolean {
  if (format === 'binary' || contentEncoding === 'binary') return true;
  return typeof contentMediaType === 'string' && !contentEncoding && !isJsonType(contentMediaType);
}

/** A range such as `image/*`, or a list, cannot be sent as a type. */
function concrete(type: string | undefined): string | undefined {
  return type === undefined || /[*,\r\n]/.test(type) ? undefined : type;
}
