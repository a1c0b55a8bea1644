import { defineSkill } from '@agent-skills/contracts';
import { createMockSkill, sampleOutput } from '@agent-skills/testing';
import { z } from 'zod';
import { findSkill } from '../find-skill.js';
import type { Flags } from '../flags.js';
import { readInput } from '../input/read-input.js';
import { printResult } from '../print.js';

export default async function mock(flags: Flags, [id = '']: readonly string[]): Promise<number> {
  const real = await findSkill(id, flags);
  if (flags.input !== undefined)
    return printResult(flags, await createMockSkill(real).execute(await readInput(flags)));
  const { description, version, output } = real;
  const takingNothing = defineSkill({
    id: real.id,
    description,
    version,
    input: z.undefined(),
    output,
    effect: 'read',
    execute: () => sampleOutput(real),
  });
  return printResult(flags, await takingNothing.execute(undefined));
}
