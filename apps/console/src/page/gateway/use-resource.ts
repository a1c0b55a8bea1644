import { useEffect, useState } from 'preact/hooks';
import { problemOf, request, type Problem } from './request.js';

const RETRY_MS = 3000;

export interface Resource<Data> {
  /** The last good answer, which stays while a later request fails. */
  readonly data?: Data;
  readonly problem?: Problem;
  readonly reload: () => void;
}

/** Gets `path`, again every `everyMs` while the tab is in view, and again after a failure. */
export function useResource<Data>(path: string, everyMs?: number): Resource<Data> {
  const [state, setState] = useState<{ path: string; data?: Data; problem?: Problem }>();
  const [round, setRound] = useState({});

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const loadInView = () => {
      if (document.hidden)
        document.addEventListener('visibilitychange', loadInView, { once: true, signal });
      else void load();
    };
    const load = async () => {
      const outcome = await request<Data>(path, { signal }).then(
        (data) => ({ data, problem: undefined }),
        (thrown: unknown) => ({ problem: problemOf(thrown) }),
      );
      if (signal.aborted) return;
      setState((last) => ({ ...(last?.path === path && last), path, ...outcome }));
      const waitMs = everyMs ?? (outcome.problem && RETRY_MS);
      if (waitMs) timer = setTimeout(loadInView, waitMs);
    };
    void load();
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, [path, everyMs, round]);

  return { ...(state?.path === path && state), reload: () => setRound({}) };
}
