import { resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { invalidConfig } from '../errors.js';
import { isNode, nodeOf, stringOf, type Node } from './nodes.js';
import { readJsonOrYaml } from './read-file.js';

// What these hold is data, in which "$ref" is a word like any other.
const NO_REFERENCES = /^(?:examples?|default|const|enum|responses|callbacks|x-.*)$/;

/** An OpenAPI document, with the local files that it refers to. */
export class OpenApiDocument {
  readonly root: Node;
  private readonly name: string;
  private readonly files = new Map<string, unknown>();
  /** For each node with a `$ref`, what it points at. */
  private readonly targets = new Map<Node, unknown>();
  private readonly linked = new Set<object>();

  constructor(source: string | Node, baseDir: string) {
    const isFile = typeof source === 'string';
    if (isFile && /^https?:/i.test(source))
      throw invalidConfig(
        '"openapi" names a file, not a URL.',
        'Download the document, and give its path.',
      );
    const path = resolve(baseDir, isFile ? source : '(inline)');
    this.name = isFile ? source : 'The OpenAPI document';
    this.root = isFile ? nodeOf(readJsonOrYaml(path)) : source;
    if (!/^3(?:\.[01]|$)/.test(stringOf(this.root.openapi) ?? '')) {
      throw invalidConfig(
        `${this.name} is not OpenAPI 3.0 or 3.1.`,
        'swagger' in this.root
          ? 'Convert it from Swagger 2.0 first.'
          : 'It must have a field such as "openapi": "3.1.0".',
      );
    }
    this.files.set(path, this.root);
    this.link(this.root.paths, path);
  }

  targetOf(node: Node): unknown {
    return this.targets.get(node);
  }

  /** A parameter, body or path item, with its references followed. */
  follow(value: unknown): Node {
    const seen = new Set<Node>();
    let merged: Node = {};
    for (let node = value; isNode(node); node = this.targetOf(node)) {
      if (seen.has(node))
        throw invalidConfig(`${this.name}: ${String(node.$ref)} refers to itself.`);
      seen.add(node);
      merged = { ...node, ...merged };
    }
    return merged;
  }

  /** Resolves every reference that a request can depend on, so that a broken one shows at once. */
  private link(start: unknown, startFile: string): void {
    const pending = [{ value: start, file: startFile, holdsNames: true }];
    for (let next; (next = pending.pop());) {
      const { value, file, holdsNames } = next;
      if (typeof value !== 'object' || value === null || this.linked.has(value)) continue;
      this.linked.add(value);
      for (const [key, child] of Object.entries(value as Node)) {
        if (key === '$ref' && typeof child === 'string') {
          const target = this.lookUp(child, file);
          this.targets.set(value as Node, target.value);
          pending.push({ ...target, holdsNames: false });
        } else if (typeof child === 'object' && (holdsNames || !NO_REFERENCES.test(key))) {
          pending.push({ value: child, file, holdsNames: !holdsNames && key === 'properties' });
        }
      }
    }
  }

  private lookUp(reference: string, from: string): { value: unknown; file: string } {
    const [address = '', pointer = ''] = reference.split('#');
    const url = address ? URL.parse(address, pathToFileURL(from).href) : undefined;
    if (address && (url?.protocol !== 'file:' || url.host))
      throw invalidConfig(
        `${this.name} refers to ${reference}, which is no local file.`,
        'Bundle the document first.',
      );
    const file = url ? fileURLToPath(url) : from;
    if (!this.files.has(file)) this.files.set(file, readJsonOrYaml(file));
    let value = pointer === '' || pointer.startsWith('/') ? this.files.get(file) : undefined;
    for (const step of pointer.split('/').slice(1)) {
      const key = unescape(step).replaceAll('~1', '/').replaceAll('~0', '~');
      value =
        typeof value === 'object' && value !== null && Object.hasOwn(value, key)
          ? (value as Node)[key]
          : undefined;
    }
    if (value === undefined)
      throw invalidConfig(`${this.name} refers to ${reference}, which does not exist.`);
    return { value, file };
  }
}
