import { createHash, randomBytes } from 'node:crypto';
import { unescape } from 'node:querystring';

/** The login may stand in the URL or beside it. */
export function urlWithLogin(config: { url: string; username?: string; password?: string }): URL {
  const url = new URL(config.url);
  if (config.username !== undefined) url.username = encodeURIComponent(config.username);
  if (config.password !== undefined) url.password = encodeURIComponent(config.password);
  return url;
}

/** The answer to a camera's challenges: Digest (RFC 7616) where offered, else Basic. */
export function authorization(url: URL, challenges: readonly string[]): string | undefined {
  const [username, password] = [unescape(url.username), unescape(url.password)];
  const digest = challenges.find((challenge) => /^Digest /i.test(challenge));
  if (digest === undefined) {
    if (!challenges.some((challenge) => /^Basic\b/i.test(challenge))) return undefined;
    return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
  }
  const fields = [...digest.matchAll(/(\w+)=(?:"([^"]*)"|([^\s,]+))/g)];
  const { realm, nonce, opaque, qop, algorithm } = Object.fromEntries(
    fields.map(([, key = '', quoted, bare]) => [key.toLowerCase(), quoted ?? bare]),
  );
  const hash = (...parts: (string | undefined)[]) =>
    createHash(algorithm?.toUpperCase() === 'SHA-256' ? 'sha256' : 'md5')
      .update(parts.join(':'))
      .digest('hex');
  const uri = url.pathname + url.search;
  const session: Record<string, string> = qop
    ? { nc: '00000001', cnonce: randomBytes(8).toString('hex'), qop: 'auth' }
    : {};
  const secret = hash(username, realm, password);
  const response = hash(secret, nonce, ...Object.values(session), hash('GET', uri));
  const answer = { username, realm, nonce, uri, response, opaque, algorithm, ...session };
  const written = Object.entries(answer).flatMap(([key, value]) => {
    if (value === undefined) return [];
    return `${key}=${['nc', 'qop', 'algorithm'].includes(key) ? value : JSON.stringify(value)}`;
  });
  return `Digest ${written.join(', ')}`;
}
