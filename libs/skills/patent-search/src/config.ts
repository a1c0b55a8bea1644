import { z } from 'zod';

/** What the operator decides, such as hosts, credentials and folders. Input can only name them. */
export const Config = z.object({});
export type Config = z.output<typeof Config>;
