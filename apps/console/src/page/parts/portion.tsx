import { useState } from 'preact/hooks';
import { count } from '../format.js';

/** The first items of a list that may be too long to draw, and a button that adds more. */
export function usePortion<Item>(items: readonly Item[], step: number) {
  const [limit, setLimit] = useState(step);
  const rest = items.length - limit;
  return {
    shown: items.slice(0, limit),
    more: rest > 0 && (
      <button type="button" class="more" onClick={() => setLimit(limit * 4)}>
        Show more ({count(rest)} left)
      </button>
    ),
  };
}
