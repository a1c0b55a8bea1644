import type { JsonValue } from '@agent-skills/contracts';

/** PostgreSQL's text for an array, such as `{{1,NULL},{"a b",c}}`. Bounds before it are dropped. */
export function parseArray(
  text: string,
  decode: (item: string) => JsonValue,
  delimiter = ',',
): JsonValue {
  const outside: JsonValue[] = [];
  const open = [outside];
  for (let at = text.indexOf('{'); at < text.length; at++) {
    const char = text[at];
    const current = open.at(-1) ?? outside;
    if (char === '{') {
      const inner: JsonValue[] = [];
      current.push(inner);
      open.push(inner);
    } else if (char === '}') {
      open.pop();
    } else if (char === '"') {
      const start = ++at;
      while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
      current.push(decode(text.slice(start, at).replace(/\\(.)/gs, '$1')));
    } else if (char !== delimiter) {
      const start = at;
      while (at + 1 < text.length && text[at + 1] !== delimiter && text[at + 1] !== '}') at++;
      const item = text.slice(start, at + 1);
      current.push(item === 'NULL' ? null : decode(item));
    }
  }
  return outside[0] ?? [];
}
