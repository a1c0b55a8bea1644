import { isImage, type Image } from '@agent-skills/contracts';

/**
 * Takes the pictures out of a result's data, since base64 tells a model nothing as text. Each
 * leaves `{ mediaType, picture: n }` in its place, counting from 1.
 */
export function splitPictures(data: unknown): { data: unknown; pictures: Image[] } {
  const pictures: Image[] = [];
  if (!holdsPicture(data)) return { data, pictures };
  const json = JSON.stringify(data, (_key, value: unknown) => {
    if (!isImage(value)) return value;
    const { base64, ...rest } = value;
    return { ...rest, picture: pictures.push({ mediaType: value.mediaType, base64 }) };
  });
  return { data: JSON.parse(json), pictures };
}

function holdsPicture(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Array.isArray(value)
    ? value.some(holdsPicture)
    : isImage(value) || Object.values(value).some(holdsPicture);
}
