import { SkillError } from '@agent-skills/contracts';
import type { HostRules } from '../access/host-rules.js';
import type { AccessTokens } from '../apis/access-tokens.js';
import type { Reply } from '../transport/exchange.js';
import type { Transport } from '../transport/transport.js';
import type { Delivery } from './delivery.js';
import { nextHop, type Hop } from './hops.js';
import type { Context, HttpCall } from './http-call.js';

const MOST_REDIRECTS = 10;

export interface Journey {
  readonly call: HttpCall;
  readonly context: Context;
  readonly delivery: Delivery;
  readonly transport: Transport;
  readonly hosts: HostRules;
  readonly maxBytes: number;
}

/** Sends a request and follows its redirects, checking each like the first. */
export async function follow(first: Hop, journey: Journey): Promise<{ reply: Reply; url: URL }> {
  const { call, delivery, hosts } = journey;
  let hop = first;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const reply = await (hop.api?.tokens
      ? sendWithToken(hop, hop.api.tokens, journey)
      : send(hop, journey));
    const { status } = reply;
    if (status < 300 || status === 303 || (status < 303 && hop.method === 'POST'))
      delivery.acceptedWith ??= status;
    const next = nextHop(hop, reply, call, hosts);
    if (!next) return { reply, url: hop.url };
    hop = next;
  }
  throw new SkillError(
    'INVALID_RESPONSE',
    `${first.url.host} redirects more than ${MOST_REDIRECTS} times.`,
  );
}

// A token can be revoked before it expires. A 401 changed nothing, so one more try is safe.
async function sendWithToken(hop: Hop, tokens: AccessTokens, journey: Journey): Promise<Reply> {
  const sendWith = (token: string) =>
    send({ ...hop, headers: { ...hop.headers, authorization: `Bearer ${token}` } }, journey);
  const kept = tokens.get(journey.transport);
  const reply = await sendWith(await kept);
  if (reply.status !== 401 || typeof kept !== 'string') return reply;
  tokens.discard(kept);
  journey.delivery.wasRefused();
  return sendWith(await tokens.get(journey.transport));
}

function send(
  { method, url, reach, headers, payload, api }: Hop,
  journey: Journey,
): Promise<Reply> {
  return journey.transport.send({
    method,
    url,
    search: api ? api.searchWithKey(url) : url.search,
    reach,
    headers,
    body: payload?.content,
    maxBytes: journey.maxBytes,
    streamed: journey.call.input.saveTo !== undefined,
    onSend: journey.delivery.onSend,
    onAbort: journey.context.onAbort,
  });
}
