import { unescape } from 'node:querystring';

const SECRET_KEY =
  /(?:pass(?:word|wd|phrase)?|secret|token|(?:api|private)[-_]?key|authorization|cookie)$/i;
const URL_PASSWORD = /(?<=:\/\/[^\s:/@]{0,256}:)[^\s/]{1,1024}(?=@)/g;
const REDACTED = '[redacted]';
// Replacing shorter strings would garble every message, and show the secret by its gaps.
const SHORTEST_SECRET = 4;
const SHORTEST_BASE64 = 8;

export function isSecretKey(key: PropertyKey): boolean {
  return typeof key === 'string' && SECRET_KEY.test(key);
}

/** The values under keys such as `password` or `token`, and the passwords in URLs. */
export function findSecrets(value: unknown, key = '', seen = new Set<object>()): string[] {
  if (typeof value === 'string') {
    if (isSecretKey(key)) return [value];
    return (value.match(URL_PASSWORD) ?? []).flatMap((password) => [password, unescape(password)]);
  }
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value) || seen.has(value))
    return [];
  seen.add(value);
  return Object.entries(value).flatMap(([name, item]) => findSecrets(item, name, seen));
}

/** Copies a JSON value with these secrets in any encoding, and any password in a URL, blanked out. */
export function redact<Value>(value: Value, secrets: readonly string[] = []): Value {
  const longestFirst = secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap(spellingsOf)
    .sort((a, b) => b.length - a.length);
  const clean = (_key: string, item: unknown): unknown => {
    if (typeof item === 'bigint') return item.toString();
    if (typeof item !== 'string') return item;
    return longestFirst
      .reduce((text, secret) => text.replaceAll(secret, REDACTED), item)
      .replace(URL_PASSWORD, REDACTED);
  };
  const json = JSON.stringify(value, clean) as string | undefined;
  return (json === undefined ? undefined : JSON.parse(json)) as Value;
}

/** A server that refuses a secret may repeat it as it was sent: in a URL, a form, quotes or Base64. */
function spellingsOf(secret: string): string[] {
  const inForm = new URLSearchParams({ '': secret }).toString().slice(1);
  const bytes = Buffer.from(secret);
  // Within a longer text, only the groups of three bytes that hold nothing else are known.
  const inBase64 = [0, 1, 2].map((start) =>
    bytes.toString('base64', start, bytes.length - ((bytes.length - start) % 3)),
  );
  return [
    ...new Set([
      secret,
      inForm,
      encodeURIComponent(bytes.toString()),
      JSON.stringify(secret).slice(1, -1),
    ]),
    ...inBase64.filter(({ length }) => length >= SHORTEST_BASE64),
  ];
}
