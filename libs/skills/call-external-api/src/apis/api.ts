import { RateLimiter } from '@agent-skills/kit/rate-limit';
import { BaseUrl, removeParameter, withQuery } from '../access/urls.js';
import type { ApiConfig } from '../config.js';
import { basicAuthorization, type HeaderMap } from '../payload/headers.js';
import { formText } from '../payload/styles.js';
import { AccessTokens } from './access-tokens.js';
import type { Secrets } from './secrets.js';

const SECRET_NAME =
  /(?:auth(?:orization|entication)?|key|token|secret|passw(?:or)?d|cookie|session(?:-?id)?|sig(?:nature)?|credentials?)$/i;

/** One entry of `apis`, with what is sent to its origin alone. */
export class Api {
  readonly base: BaseUrl;
  readonly headers: HeaderMap = {};
  readonly tokens: AccessTokens | undefined;
  readonly limiter: RateLimiter | undefined;
  readonly idempotency: boolean;
  readonly hasCredentials: boolean;
  private readonly queryKey: { readonly name: string; readonly value: string } | undefined;

  constructor(
    readonly name: string,
    { baseUrl, auth, headers, idempotency, rateLimit }: ApiConfig,
    secrets: Secrets,
  ) {
    this.base = new BaseUrl(baseUrl);
    this.idempotency = idempotency;
    this.limiter = rateLimit && new RateLimiter(rateLimit);
    const secretSettings = [...Object.entries(headers), ...new URL(baseUrl).searchParams].filter(
      ([key]) => SECRET_NAME.test(key),
    );
    for (const [, value] of secretSettings) secrets.addHeader(value);
    for (const [header, value] of Object.entries(headers))
      this.headers[header.toLowerCase()] = value;
    this.hasCredentials = auth !== undefined || secretSettings.length > 0;

    const sendSecret = (header: string, value: string) => {
      this.headers[header.toLowerCase()] = value;
      secrets.addHeader(value);
    };
    switch (auth?.type) {
      case 'bearer':
        sendSecret('authorization', `Bearer ${auth.token}`);
        break;
      case 'basic':
        sendSecret('authorization', basicAuthorization(auth.username, auth.password));
        // Some APIs take their key as the user name, with no password.
        secrets.add(auth.password || auth.username);
        break;
      case 'header':
        sendSecret(auth.name, auth.value);
        break;
      case 'query':
        this.queryKey = auth;
        secrets.add(auth.value);
        break;
      case 'oauth2':
        this.tokens = new AccessTokens(auth, secrets);
        break;
      case undefined:
    }
  }

  /** Whether the configuration gives this parameter, so that a caller need not. */
  supplies(place: string, name: string): boolean {
    if (place === 'query') return name === this.queryKey?.name || this.base.query.has(name);
    return place === 'header' && Object.hasOwn(this.headers, name.toLowerCase());
  }

  /** The query to send to the API's own origin. */
  searchWithKey(url: URL): string {
    if (!this.queryKey) return url.search;
    const { name, value } = this.queryKey;
    removeParameter(url, (given) => given === name);
    return withQuery(url.search, formText({ [name]: value }));
  }

  /** Servers often copy the whole query into a redirect. */
  removeKey(url: URL): void {
    const key = this.queryKey?.value;
    if (key !== undefined) removeParameter(url, (_name, value) => value === key);
  }
}
