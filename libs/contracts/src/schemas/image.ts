import { z } from 'zod';

/** A picture. Transports recognise this shape, and show it to a model as an image. */
export const Image = z.object({
  mediaType: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/gif']),
  base64: z.string(),
});
export type Image = z.infer<typeof Image>;

export function isImage(value: unknown): value is Image {
  return (
    typeof value === 'object' &&
    value !== null &&
    'base64' in value &&
    Image.safeParse(value).success
  );
}
