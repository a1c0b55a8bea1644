import jmespath from 'jmespath';
import { invalidInput, reasonOf } from '../errors.js';

const HINT =
  'Write JMESPath, such as items[?price > `10`].{id: id, name: name}. It has no leading "$" or ".".';

export function checkSelect(expression: string): void {
  explained(() => jmespath.compile(expression));
}

export function select(value: unknown, expression: string): unknown {
  const selected = explained(() => jmespath.search(value, withNumericSort(expression)));
  // The library finds inherited members, such as "constructor", where JSON has nothing.
  return JSON.parse(
    JSON.stringify(selected, (_key, item: unknown) =>
      typeof item === 'function' ? null : (item ?? null),
    ),
  );
}

/** The library's `sort` puts 10 before 9, and its `sort_by` does not, so `sort(x)` becomes `sort_by(x,&@)`. */
function withNumericSort(expression: string): string {
  const tokens = jmespath.tokenize(expression);
  const insertions: [at: number, text: string][] = [];
  const openCalls: boolean[] = [];
  tokens.forEach(({ type, start }, index) => {
    if (type === 'Rparen' && openCalls.pop()) insertions.push([start, ',&@']);
    if (type !== 'Lparen') return;
    const name = tokens[index - 1];
    const isSort = name?.type === 'UnquotedIdentifier' && name.value === 'sort';
    if (isSort) insertions.push([name.start + 'sort'.length, '_by']);
    openCalls.push(isSort);
  });
  return insertions.reduceRight(
    (text, [at, added]) => text.slice(0, at) + added + text.slice(at),
    expression,
  );
}

function explained(work: () => unknown): unknown {
  try {
    return work();
  } catch (thrown) {
    throw invalidInput(`select: ${reasonOf(thrown)}`, HINT);
  }
}
