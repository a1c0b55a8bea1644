import { readdirSync } from 'node:fs';

type Kind = 'suites' | 'evals';

/** Each folder under `suites` or `evals` is one, and its index exports `run`. */
export function suiteNames(kind: Kind): string[] {
  return readdirSync(new URL(`../${kind}`, import.meta.url));
}

export async function runSuite(kind: Kind, name: string, args: readonly string[]): Promise<void> {
  if (!suiteNames(kind).includes(name)) {
    console.error(`There is no suite "${name}". Choose from: ${suiteNames(kind).join(', ')}.`);
    process.exit(2);
  }
  const suite = (await import(`../${kind}/${name}/index.js`)) as {
    run(...args: string[]): Promise<void>;
  };
  console.log(`\n## ${name}`);
  await suite.run(...args);
}
