import { z } from 'zod';

export const Config = z.object({
  model: z
    .string()
    .min(1)
    .optional()
    .describe('A model file made by agent-skills-ipc-train. The default is the built-in model.'),
  titleList: z
    .union([
      z.string().min(1),
      z.object({ path: z.string().min(1), encoding: z.string().optional() }),
    ])
    .optional()
    .describe("WIPO's IPC title list, for official titles: its zip, its folder, or one text file."),
});
export type Config = z.output<typeof Config>;
