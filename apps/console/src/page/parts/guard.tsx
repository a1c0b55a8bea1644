import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { problemOf } from '../gateway/request.js';
import { ProblemNotice } from './notice.js';

/** Schemas and results come from anyone's skills. One that cannot be drawn spoils only its own part. */
export function Guard({ children }: { children: ComponentChildren }) {
  const thrown: unknown = useErrorBoundary()[0];
  if (!thrown) return <>{children}</>;
  const hint = problemOf(thrown).message;
  return <ProblemNotice problem={{ message: 'The console cannot show this.', hint }} />;
}
