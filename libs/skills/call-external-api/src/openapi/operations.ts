import { closestNames } from '@agent-skills/contracts';
import { methods, type Method } from '../call/http-call.js';
import type { OperationFilter } from '../config.js';
import { invalidConfig } from '../errors.js';
import type { OpenApiDocument } from './document.js';
import { isNode, listOf, nodeOf, stringOf, type Node } from './nodes.js';

export interface Operation {
  /** What follows the API's name in the skill's id. */
  readonly name: string;
  readonly method: Method;
  readonly template: string;
  readonly node: Node;
  readonly pathItem: Node;
}

export function listOperations(document: OpenApiDocument): Operation[] {
  const found = Object.entries(nodeOf(document.root.paths)).flatMap(([path, item]) => {
    if (path.startsWith('x-')) return [];
    const pathItem = document.follow(item);
    // Authors add a fragment to describe one path twice.
    const template = path.replace(/#.*/s, '');
    return methods.flatMap((method) => {
      const node = pathItem[method.toLowerCase()];
      if (!isNode(node)) return [];
      const name =
        asName(stringOf(node.operationId) ?? '') || asName(`${method.toLowerCase()} ${path}`);
      return [{ name, method, template, node, pathItem }];
    });
  });
  // Numbered before any filter, so that a name does not depend on the filter.
  const taken = new Set(found.map(({ name }) => name));
  const used = new Set<string>();
  return found.map((operation) => {
    let { name } = operation;
    if (used.has(name)) for (let n = 2; taken.has(name); n++) name = `${operation.name}_${n}`;
    taken.add(name);
    used.add(name);
    return { ...operation, name };
  });
}

function asName(text: string): string {
  return text
    .split(/[^\p{L}\p{N}_.-]+/u)
    .filter(Boolean)
    .join('_')
    .split('.')
    .filter(Boolean)
    .join('.');
}

const labels = {
  ids: ({ name, node }: Operation) => [name, stringOf(node.operationId) ?? name],
  tags: ({ node }: Operation) => listOf(node.tags).map(String),
  methods: ({ method }: Operation) => [method, method.toLowerCase()],
};
type Labeller = (operation: Operation) => string[];

export function filterOperations(
  all: readonly Operation[],
  filter: OperationFilter,
  apiName: string,
): Operation[] {
  const anyLabel: Labeller = (operation) =>
    Object.values(labels).flatMap((label) => label(operation));
  const conditions: [readonly string[] | undefined, Labeller][] = Array.isArray(filter)
    ? [[filter, anyLabel]]
    : [
        [filter.ids, labels.ids],
        [filter.tags, labels.tags],
        [filter.methods, labels.methods],
      ];
  let kept = [...all];
  for (const [wanted, label] of conditions) {
    if (!wanted) continue;
    const known = new Set(all.flatMap(label));
    // A method that this document happens not to use is no mistake.
    const unknown = wanted.find((name) => !known.has(name) && !isMethodName(name));
    if (unknown !== undefined) {
      const closest = closestNames(unknown, known);
      throw invalidConfig(
        `apis.${apiName}.operations: no operation matches "${unknown}".`,
        closest.length > 0 ? `Did you mean ${closest.join(' or ')}?` : undefined,
      );
    }
    kept = kept.filter((operation) => label(operation).some((name) => wanted.includes(name)));
  }
  return kept;
}

function isMethodName(name: string): boolean {
  return methods.some((method) => name === method || name === method.toLowerCase());
}
