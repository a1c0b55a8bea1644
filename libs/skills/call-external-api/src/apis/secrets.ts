const BLANK = '[redacted]';
// Blanking shorter strings would garble every reply.
const SHORTEST = 4;
const SHORT_WORD = /^\w{1,8}$/;
const ISSUED_KEPT = 32;

/** Every spelling of the credentials that a server could echo, longest first. */
export class Secrets {
  spellings: readonly string[] = [];
  private readonly configured: string[] = [];
  private issued: string[] = [];

  add(secret: string): void {
    this.configured.push(secret);
    this.update();
  }

  /** A server may echo `Bearer abc` whole, or `abc` alone. */
  addHeader(value: string): void {
    this.add(value);
    this.add(value.replace(/^[A-Za-z]+ +/, ''));
  }

  /** Access tokens keep coming, so only the latest are kept. */
  addIssued(token: string): void {
    this.issued = [token, ...this.issued].slice(0, ISSUED_KEPT);
    this.update();
  }

  private update(): void {
    const spellings = [...this.configured, ...this.issued]
      .filter((secret) => secret.length >= SHORTEST)
      .flatMap((secret) => {
        const asForm = new URLSearchParams({ '': secret }).toString().slice(1);
        const asJson = JSON.stringify(secret).slice(1, -1);
        return [
          secret,
          asForm,
          encodeURIComponent(secret),
          encodeURI(secret),
          asJson,
          asJson.replaceAll('/', '\\/'),
        ];
      });
    this.spellings = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  }
}

export function blankText(text: string, secrets: readonly string[]): string {
  let blanked = text;
  for (const secret of secrets)
    if (blanked.includes(secret)) blanked = blanked.replaceAll(patternFor(secret), BLANK);
  return blanked;
}

// A short password such as "pass" counts only as a whole word, or it would garble "passenger".
function patternFor(secret: string): string | RegExp {
  return SHORT_WORD.test(secret)
    ? new RegExp(`(?<![a-zA-Z\\d](?<!%..))${secret}(?![a-zA-Z\\d])`, 'g')
    : secret;
}

export function blankJson(value: unknown, secrets: readonly string[]): unknown {
  if (typeof value === 'string') return blankText(value, secrets);
  if (typeof value === 'number') return secrets.includes(String(value)) ? BLANK : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => blankJson(item, secrets));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [blankText(key, secrets), blankJson(item, secrets)]),
  );
}

export function blankBytes(bytes: Buffer, secrets: readonly string[]): Buffer {
  const found = secrets.filter((secret) => bytes.includes(secret));
  if (found.length === 0) return bytes;
  const asBytes = found.map((secret) => Buffer.from(secret).toString('latin1'));
  return Buffer.from(blankText(bytes.toString('latin1'), asBytes), 'latin1');
}

/** A cookie that a server sets in answer to a credential is as good as the credential. */
export function blankHeaders(
  headers: Record<string, string>,
  secrets: readonly string[],
  hideCookies: boolean,
): Record<string, string> {
  if (secrets.length > 0)
    for (const name in headers) headers[name] = blankText(headers[name] ?? '', secrets);
  if (hideCookies && 'set-cookie' in headers) headers['set-cookie'] = BLANK;
  return headers;
}
