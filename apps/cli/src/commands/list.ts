import { exitStatus } from '../exit-status.js';
import type { Flags } from '../flags.js';
import { print } from '../print.js';
import { withRuntime } from '../with-runtime.js';

export default function list(flags: Flags): Promise<number> {
  return withRuntime(flags, {}, async (runtime) => {
    const skills = runtime
      .list({ caller: flags.caller })
      .map(({ id, version, effect, category, description }) => ({
        id,
        version,
        effect,
        category,
        description,
      }));
    await print(flags, skills, async () => {
      if (skills.length === 0) return 'No skill is configured, or none is allowed for this caller.';
      const { table } = await import('../terminal/table.js');
      return table(
        ['Skill', 'Effect', 'Description'],
        skills.map(({ id, effect, description }) => [
          id,
          effect,
          description.split(/(?<=\.)\s/)[0],
        ]),
      );
    });
    return exitStatus.success;
  });
}
