import type { SkillError } from '../result/skill-error.js';

type Listener = (reason: SkillError) => void;

/** Tells a body to stop. An `AbortController` costs more than the rest of a call, so it is lazy. */
export class Cancellation {
  reason: SkillError | undefined;
  private controller: AbortController | undefined;
  private listeners: Set<Listener> | undefined;

  get signal(): AbortSignal {
    this.controller ??= new AbortController();
    if (this.reason) this.controller.abort(this.reason);
    return this.controller.signal;
  }

  subscribe(listener: Listener): () => void {
    if (this.reason) listener(this.reason);
    else (this.listeners ??= new Set()).add(listener);
    return () => this.listeners?.delete(listener);
  }

  cancel(reason: SkillError): void {
    this.reason = reason;
    this.controller?.abort(reason);
    for (const listener of this.listeners ?? []) {
      try {
        listener(reason);
      } catch {
        // The caller has its answer, and one failed clean-up must not skip the others.
      }
    }
  }
}
