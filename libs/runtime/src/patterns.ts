/** Tests names against patterns in which `*` stands for any text. */
export function matcher(patterns: readonly string[]): (name: string) => boolean {
  if (patterns.length === 0) return () => false;
  const sources = patterns.map((pattern) =>
    pattern.replace(/[\\^$.|?+()[\]{}]/g, '\\$&').replace(/\*+/g, '.*'),
  );
  const expression = new RegExp(`^(?:${sources.join('|')})$`);
  return (name) => expression.test(name);
}
