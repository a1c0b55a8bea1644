import { z } from 'zod';

/** The `agentSkills` key of a skill package's `package.json`: what a host knows without loading it. */
export const PackageManifest = z.object({
  /** What its fixed ids start with, before the dot. */
  prefixes: z.array(z.string()),
  /** A key of its configuration, each of whose own keys is a further prefix. */
  prefixesFrom: z.string().optional(),
  /** False when it is useful with no configuration at all. */
  needsConfig: z.boolean().default(true),
  /** A starter configuration under which every fixed skill is listed. */
  exampleConfig: z.record(z.string(), z.unknown()).default({}),
});
export type PackageManifest = z.infer<typeof PackageManifest>;
