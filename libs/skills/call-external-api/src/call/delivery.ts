import { randomUUID } from 'node:crypto';
import { hasCommitPoint, isSkillError, SkillError } from '@agent-skills/contracts';
import { percentEncode } from '../payload/styles.js';
import { isTransient, retryAfterMs } from '../response/retry-advice.js';
import { methodEffects, type Context, type HttpCall } from './http-call.js';
import type { HttpOutput } from './output.js';

const QUOTED_CHARS = 300;
const keysByInput = new WeakMap<object, string>();

/** Knows how far one attempt got, and so what its failure means: sent or not, safe to repeat or not. */
export class Delivery {
  /** Sent as `Idempotency-Key`, on an API that honours it. */
  readonly key: string | undefined;
  /** The status that showed the request was carried out: a success, or a redirect to its result. */
  acceptedWith: number | undefined;
  private readonly isWrite: boolean;
  private sent = false;

  constructor(
    private readonly call: HttpCall,
    private readonly context: Context,
  ) {
    const effect = methodEffects[call.method];
    this.isWrite = hasCommitPoint(effect);
    this.key = effect === 'write' && call.api?.idempotency ? keyFor(call, context) : undefined;
  }

  readonly onSend = (): void => {
    if (this.isWrite && !this.sent) this.context.commit(this.note());
    this.sent = true;
  };

  /** The server turned the request away, and it is about to be sent again. */
  wasRefused(): void {
    this.sent = this.acceptedWith !== undefined;
  }

  /** Advice on getting more of a reply must not lead to a second write. */
  success(output: HttpOutput): HttpOutput {
    if (!this.isWrite || !output.truncated) return output;
    const hint = `The reply is cut. The ${this.call.method} itself was answered with ${this.acceptedWith ?? output.status}, so do not send it again: get the rest with a GET.`;
    return { ...output, hint: output.hint ? `${hint} ${output.hint}` : hint };
  }

  /** The error for a status of 400 or more. */
  refusal({ status, headers, body, url, truncated }: HttpOutput): SkillError {
    const quoted =
      body === null
        ? ''
        : (typeof body === 'string' ? body : JSON.stringify(body)).replace(/\s+/g, ' ').trim();
    const said =
      quoted.length > QUOTED_CHARS
        ? `: ${quoted.slice(0, QUOTED_CHARS)}…`
        : quoted && `: ${quoted}`;
    const code = status < 500 ? 'CLIENT_ERROR' : 'SERVER_ERROR';
    const message = `${this.call.method} ${url.split('?', 1).join().slice(0, QUOTED_CHARS)} answered ${status}${said || '.'}`;
    const transient = isTransient(status);
    const options = {
      details: { status, url, headers, body, truncated, idempotencyKey: this.key },
      retryAfterMs: retryAfterMs(headers),
    };
    if (!this.isWrite) return new SkillError(code, message, { ...options, retryable: transient });
    const repeatable = transient && this.key !== undefined;
    if (this.acceptedWith !== undefined)
      return new SkillError(code, message, { ...options, hint: this.doneHint() });
    if (status >= 500)
      return new SkillError(code, message, { ...options, repeatable, hint: this.note().hint });
    // To a repeated key, 409 means that the first request is still running. Other statuses are its answer.
    const answersEarlierAttempt =
      this.context.attempt > 1 && this.key !== undefined && !transient && status !== 409;
    return new SkillError(code, message, {
      ...options,
      retryable: repeatable,
      ...(!answersEarlierAttempt && { applied: false }),
    });
  }

  /** Any other failure. After a write has gone out, none may pass for "nothing happened". */
  failure(thrown: unknown): unknown {
    if (!this.isWrite || !isSkillError(thrown)) return thrown;
    const { code, message, hint, details, retryable, retryAfterMs, cause } = thrown;
    if (!this.sent)
      return new SkillError(code, message, {
        hint,
        details,
        retryable,
        retryAfterMs,
        cause,
        applied: false,
      });
    if (code === 'NETWORK_ERROR') {
      const answered =
        this.acceptedWith === undefined ? 'It may have taken effect.' : this.doneHint();
      return new SkillError('OUTCOME_UNKNOWN', `${message} ${answered}`, {
        ...this.note(),
        repeatable: this.key !== undefined,
        cause: thrown,
      });
    }
    const outcome = this.acceptedWith === undefined ? this.note().hint : this.doneHint();
    return new SkillError(code, message, {
      hint: hint ? `${outcome} ${hint}` : outcome,
      details,
      cause,
    });
  }

  private doneHint(): string {
    return `The ${this.call.method} itself was answered with ${this.acceptedWith ?? ''}, so do not send it again.`;
  }

  private note(): { hint: string; details?: unknown } {
    return this.key === undefined
      ? { hint: 'Check with a GET whether it took effect before you send it again.' }
      : {
          hint: `It is safe to send again with the header Idempotency-Key: ${this.key}`,
          details: { idempotencyKey: this.key },
        };
  }
}

function keyFor({ headers, input }: HttpCall, { idempotencyKey, caller }: Context): string {
  const given = headers['idempotency-key'];
  if (given) return given;
  // Callers choose their keys on their own, and must not be handed each other's replies.
  if (idempotencyKey)
    return [caller, idempotencyKey]
      .filter((part) => part !== undefined)
      .map(percentEncode)
      .join(':');
  let key = keysByInput.get(input);
  if (key === undefined) keysByInput.set(input, (key = randomUUID()));
  return key;
}
