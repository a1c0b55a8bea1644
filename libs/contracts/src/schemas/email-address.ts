import { z } from 'zod';

/** A bare address that a skill has already parsed. Both parts may be in any script. */
export const EmailAddress = z
  .string()
  .regex(/^[^\r\n]+@[^\s@]+$/, 'expected an email address')
  .brand<'EmailAddress'>();
export type EmailAddress = z.infer<typeof EmailAddress>;
