import type { ComponentChildren } from 'preact';

interface Props {
  readonly title: string;
  /** Shown beside the title. */
  readonly aside?: ComponentChildren;
  readonly card?: boolean;
  readonly children: ComponentChildren;
}

export function Section({ title, aside, card, children }: Props) {
  return (
    <section class={card ? 'card stack' : 'stack'} aria-label={title}>
      <div class="row spread">
        <h2>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
