import type { ComponentChildren } from 'preact';
import type { Problem } from '../gateway/request.js';
import type { Tone } from './badge.js';

export function Notice({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  return (
    <div class={`notice ${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      {children}
    </div>
  );
}

export function ProblemNotice({ problem: { code, message, hint } }: { problem: Problem }) {
  return (
    <Notice tone="bad">
      {code && <strong class="mono">{code}</strong>}
      <p>{message}</p>
      {hint && <p>{hint}</p>}
    </Notice>
  );
}

export function Empty({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <strong>{title}</strong>
      <p>{children}</p>
    </div>
  );
}
