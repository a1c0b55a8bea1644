import { createProjectGraphAsync } from '@nx/devkit';
import { readManifest, shippedDependencies } from './manifest.js';

export interface Library {
  /** The Nx project's name. */
  readonly name: string;
  readonly packageName: string;
  readonly root: string;
  /** The libraries that it needs, directly or not. */
  readonly dependencies: readonly Library[];
}

/** Every project that is published, each after the ones that it needs. */
export async function findLibraries(): Promise<Library[]> {
  const graph = await createProjectGraphAsync();
  const rootOf = (name: string) => graph.nodes[name]?.data.root;
  const found = new Map<string, Library>();
  const visit = (name: string, root: string): Library => {
    const known = found.get(name);
    if (known) return known;
    const manifest = readManifest(root);
    const direct = (graph.dependencies[name] ?? []).flatMap(({ target }) => {
      const targetRoot = rootOf(target);
      if (targetRoot === undefined) return [];
      const needed = readManifest(targetRoot);
      if (!(needed.name in shippedDependencies(manifest))) return [];
      if (needed.private)
        throw new Error(`${manifest.name} depends on ${needed.name}, which is private.`);
      return [visit(target, targetRoot)];
    });
    const dependencies = [
      ...new Set(direct.flatMap((library) => [...library.dependencies, library])),
    ];
    const library = { name, packageName: manifest.name, root, dependencies };
    found.set(name, library);
    return library;
  };
  for (const { name, data } of Object.values(graph.nodes).sort((a, b) =>
    a.name.localeCompare(b.name),
  )) {
    if (!readManifest(data.root).private) visit(name, data.root);
  }
  return [...found.values()];
}

/** The named libraries and what they need, or all when none is named. */
export function selectLibraries(
  libraries: readonly Library[],
  names: readonly string[],
): Library[] {
  const named = names.map((name) => {
    const library = libraries.find((candidate) => candidate.name === name);
    if (!library)
      throw new Error(
        `There is no library "${name}". Choose from: ${libraries.map((known) => known.name).join(', ')}.`,
      );
    return library;
  });
  const wanted = new Set(named.flatMap((library) => [library, ...library.dependencies]));
  return libraries.filter((library) => names.length === 0 || wanted.has(library));
}
