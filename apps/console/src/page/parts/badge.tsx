import type { Effect } from '@agent-skills/contracts';
import type { ComponentChildren } from 'preact';

export type Tone = 'plain' | 'info' | 'good' | 'warn' | 'bad';

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ComponentChildren }) {
  return <span class={`badge ${tone}`}>{children}</span>;
}

const effectTones = {
  read: 'good',
  idempotent: 'info',
  write: 'warn',
  destructive: 'bad',
} as const;

export function EffectBadge({ effect }: { effect: Effect }) {
  return <Badge tone={effectTones[effect]}>{effect}</Badge>;
}
