import { SkillError } from '@agent-skills/contracts';
import type { HostRules, Reach } from '../access/host-rules.js';
import { urlProblem } from '../access/urls.js';
import type { Api } from '../apis/api.js';
import type { HeaderMap } from '../payload/headers.js';
import type { Payload } from '../payload/payload.js';
import { ACCEPT_ENCODING } from '../response/decompress.js';
import type { Reply } from '../transport/exchange.js';
import type { HttpCall, Method } from './http-call.js';

/** One request of a chain of redirects. */
export interface Hop {
  readonly method: Method;
  readonly url: URL;
  readonly reach: Reach;
  readonly headers: HeaderMap;
  readonly payload: Payload | undefined;
  /** Whose credentials it carries. Once a chain has left the API's origin, nobody's. */
  readonly api: Api | undefined;
}

const DEFAULT_HEADERS = {
  'user-agent': 'agent-skills',
  accept: '*/*',
  'accept-encoding': ACCEPT_ENCODING,
};
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
// Any other header may be a key, whatever it is called.
const CROSSES_ORIGINS =
  /^(?:user-agent|accept(?:-encoding|-language)?|range|content-(?:type|language|encoding))$/;

export function firstHop({ method, url, api, headers, payload }: HttpCall, hosts: HostRules): Hop {
  // Adding to an object made by a spread is several times slower.
  const all: HeaderMap = Object.assign({}, DEFAULT_HEADERS);
  if (payload) all['content-type'] = payload.type;
  Object.assign(all, headers, api?.headers);
  // Only the payload knows its boundary, whatever type a caller or the configuration gives.
  if (payload?.type.includes('; boundary=')) all['content-type'] = payload.type;
  // A range of compressed bytes cannot be decoded.
  if ('range' in all) all['accept-encoding'] = 'identity';
  return { method, url, reach: api ? 'named' : reachOf(url, hosts), headers: all, payload, api };
}

/** The request that a reply asks for next, by the rules of the Fetch standard. */
export function nextHop(
  hop: Hop,
  { status, headers }: Reply,
  call: HttpCall,
  hosts: HostRules,
): Hop | undefined {
  const { location } = headers;
  if (location === undefined || !REDIRECTS.has(status)) return undefined;
  const url = targetOf(location, hop.url);
  call.api?.removeKey(url);
  const staysHome = url.origin === hop.url.origin;
  const becomesGet = status === 303 ? hop.method !== 'HEAD' : status < 303 && hop.method === 'POST';
  const kept = Object.entries(hop.headers).filter(
    ([name]) =>
      (staysHome || CROSSES_ORIGINS.test(name)) &&
      !(becomesGet && /^(?:content-|idempotency-key$)/.test(name)),
  );
  return {
    method: becomesGet ? 'GET' : hop.method,
    url,
    reach:
      url.origin === call.api?.base.origin
        ? 'named'
        : reachOf(url, hosts, ', where the server redirects,'),
    headers: Object.fromEntries(kept),
    payload: becomesGet ? undefined : hop.payload,
    api: staysHome ? hop.api : undefined,
  };
}

function targetOf(location: string, from: URL): URL {
  // Headers arrive as Latin-1, and servers that leave a path unescaped write UTF-8.
  const escaped = location.replace(
    /[\x80-\xff]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const url = URL.parse(escaped, from.href);
  const problem = url ? urlProblem(url) : 'cannot be parsed';
  if (url && !problem) return url;
  throw new SkillError('INVALID_RESPONSE', `The server redirects to a URL that ${problem ?? ''}.`);
}

function reachOf(url: URL, hosts: HostRules, where = ''): Reach {
  const reach = hosts.match(url);
  if (reach) return reach;
  const allowed =
    hosts.written.length > 0 ? `Allowed: ${hosts.written.slice(0, 30).join(', ')}. ` : '';
  throw new SkillError('HOST_NOT_ALLOWED', `${url.host}${where} is not an allowed host.`, {
    hint: `${allowed}The operator can add it to "allowedHosts". A configured API is called with "api" and "path".`,
  });
}
