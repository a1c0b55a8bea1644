import { z } from 'zod';

const Text = z.string().optional();

export const DocumentMetadata = z.object({
  title: Text,
  author: Text,
  subject: Text,
  keywords: Text,
  creator: Text,
  producer: Text,
  createdAt: Text.describe('ISO 8601, as precise as the file has it.'),
  modifiedAt: Text,
  encrypted: z.boolean(),
});
export type DocumentMetadata = z.output<typeof DocumentMetadata>;
