const LONGEST_NAME = 200;

/** The candidates that `name` may be a misspelling of, nearest first. */
export function closestNames(name: string, candidates: Iterable<string>, most = 3): string[] {
  const wanted = fold(name);
  return [...candidates]
    .map((candidate) => ({ candidate, gap: gapBetween(wanted, fold(candidate)) }))
    .filter(({ gap }) => gap < 0.5)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

function fold(name: string): string {
  return name
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/[\s_.-]/g, '');
}

/** 0 for the same name, 1 for nothing in common. */
function gapBetween(a: string, b: string): number {
  const gap = editDistance(a, b) / Math.max(a.length, b.length, 1);
  const onePartOfOther = Math.min(a.length, b.length) >= 3 && (a.includes(b) || b.includes(a));
  return onePartOfOther ? gap / 2 : gap;
}

/** Insertions, deletions, replacements and swaps of neighbours. */
function editDistance(a: string, b: string): number {
  let twoUp: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  const at = (row: number[], column: number) => row[column] ?? Infinity;
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swap = a[i] === b[j - 1] && a[i - 1] === b[j] ? at(twoUp, j - 1) + 1 : Infinity;
      row.push(
        Math.min(
          at(above, j + 1) + 1,
          at(row, j) + 1,
          at(above, j) + (a[i] === b[j] ? 0 : 1),
          swap,
        ),
      );
    }
    [twoUp, above] = [above, row];
  }
  return at(above, b.length);
}
