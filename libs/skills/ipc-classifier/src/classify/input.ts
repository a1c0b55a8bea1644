import { z } from 'zod';

export const ClassifyInput = z
  .object({
    title: z.string().max(2_000).optional(),
    abstract: z.string().max(20_000).optional(),
    claims: z
      .union([z.string().max(1_000_000), z.array(z.string().max(100_000)).max(2_000)])
      .optional()
      .describe('The first 300 words count.'),
    topK: z.int().min(1).max(50).default(3),
    level: z.enum(['section', 'class', 'subclass', 'mainGroup']).default('subclass'),
  })
  .refine(
    ({ title, abstract, claims }) => [title, abstract].concat(claims).some((text) => text?.trim()),
    {
      error: 'give a title, an abstract or claims',
    },
  );
export type ClassifyInput = z.output<typeof ClassifyInput>;
