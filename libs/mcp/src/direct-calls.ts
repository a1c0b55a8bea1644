import {
  answerPlainCall,
  asPlainCall,
  isObject,
  isToolCall,
  NEWEST_REVISION,
  protocolFieldsOf,
  type PlainCall,
} from './plain-call.js';
import type { ToolService } from './tool-service.js';

/**
 * Answers the ordinary calls of one stdio connection, for which the SDK's repeated validation costs
 * more than a database query. It takes only a call whose protocol fields equal those of one that
 * the SDK has accepted, and that can need no question. The SDK gets all else.
 */
export class DirectCalls {
  private accepted: { revision: string; protocolFields: string } | undefined;
  private readonly running = new Map<unknown, AbortController>();

  constructor(
    private readonly service: ToolService,
    private readonly caller: string | undefined,
    private readonly write: (line: string) => void,
  ) {}

  readonly learn = (revision: string | undefined, meta: object): void => {
    if (revision !== undefined && revision <= NEWEST_REVISION)
      this.accepted = { revision, protocolFields: protocolFieldsOf(meta) };
  };

  /** Returns whether this message is dealt with. */
  take(message: unknown): boolean {
    if (!isToolCall(message)) {
      if (
        isObject(message) &&
        message.method === 'notifications/cancelled' &&
        isObject(message.params)
      )
        this.running.get(message.params.requestId)?.abort();
      return false;
    }
    const call = asPlainCall(this.service, this.caller, message);
    if (!call || protocolFieldsOf(call.meta) !== this.accepted?.protocolFields) return false;
    void this.answer(call, this.accepted.revision);
    return true;
  }

  abortAll(): void {
    for (const controller of this.running.values()) controller.abort();
  }

  private async answer(call: PlainCall, revision: string): Promise<void> {
    const controller = new AbortController();
    const notify = (notification: object) => {
      this.write(`${JSON.stringify({ jsonrpc: '2.0', ...notification })}\n`);
      return Promise.resolve();
    };
    this.running.set(call.id, controller);
    const text = await answerPlainCall(this.service, call, {
      revision,
      signal: controller.signal,
      notify,
    });
    this.running.delete(call.id);
    if (!controller.signal.aborted) this.write(`${text}\n`);
  }
}
