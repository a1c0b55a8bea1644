import type { ComponentChildren } from 'preact';
import type { Resource } from '../gateway/use-resource.js';
import { ProblemNotice } from './notice.js';

interface Props<Data> {
  readonly resource: Resource<Data>;
  readonly children: (data: Data) => ComponentChildren;
}

export function Loaded<Data>({ resource: { data, problem }, children }: Props<Data>) {
  return (
    <>
      {problem && <ProblemNotice problem={problem} />}
      {data === undefined ? !problem && <Busy>Loading</Busy> : children(data)}
    </>
  );
}

export function Busy({ children }: { children: ComponentChildren }) {
  return <p class="busy">{children}…</p>;
}
