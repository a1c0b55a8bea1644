import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

type Pages = ReadonlyMap<string, string>;

/** The files that are missing, different or left over. */
export function staleFiles(folder: string, pages: Pages): string[] {
  const present = existsSync(folder) ? readdirSync(folder) : [];
  return [...new Set([...pages.keys(), ...present])].filter(
    (name) =>
      !present.includes(name) || readFileSync(join(folder, name), 'utf8') !== pages.get(name),
  );
}

export function writePages(folder: string, pages: Pages): void {
  mkdirSync(folder, { recursive: true });
  for (const name of staleFiles(folder, pages)) {
    const text = pages.get(name);
    if (text === undefined) rmSync(join(folder, name));
    else writeFileSync(join(folder, name), text);
  }
}
