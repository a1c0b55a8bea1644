import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';

export function PageHeading({ title, children }: { title: string; children?: ComponentChildren }) {
  useEffect(() => {
    document.title = `${title} · Agent Skills`;
  }, [title]);
  return (
    <div class="page-heading">
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}
