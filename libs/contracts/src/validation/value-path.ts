export type Path = readonly PropertyKey[];

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? Reflect.get(value, key)
        : undefined,
    root,
  );
}

/** A copy without the fields at these paths. It shares what it does not change. */
export function withoutPaths(root: unknown, paths: readonly Path[]): unknown {
  const copies = new Set<unknown>();
  const writable = (value: unknown): object => {
    if (copies.has(value)) return value as object;
    const copy = Array.isArray(value) ? [...(value as unknown[])] : { ...(value as object) };
    copies.add(copy);
    return copy;
  };
  const result = writable(root);
  for (const path of paths) {
    let parent = result;
    for (const key of path.slice(0, -1)) {
      const child = writable(Reflect.get(parent, key));
      Object.defineProperty(parent, key, { value: child });
      parent = child;
    }
    Reflect.deleteProperty(parent, path.at(-1) ?? '');
  }
  return result;
}
