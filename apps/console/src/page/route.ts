import { useLayoutEffect, useState } from 'preact/hooks';

export interface Route {
  /** The part after `#/`, up to the question mark. */
  readonly view: string;
  readonly query: URLSearchParams;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const [, view = '', query] = /^#\/([^?]*)(.*)/.exec(hash) ?? [];
  return { view, query: new URLSearchParams(query) };
}

export function skillLink(id: string, place: { tab?: string; version?: string } = {}): string {
  const given = Object.entries(place).filter(([, value]) => value);
  return `#/skills/${id}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ''}`;
}
