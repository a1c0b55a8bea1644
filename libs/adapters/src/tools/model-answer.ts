import type { Image, SkillResult } from '@agent-skills/contracts';
import { splitPictures } from '@agent-skills/kit/pictures';

/** What a model is shown of a result: the data or the error, without the metadata. */
export interface ModelAnswer {
  readonly isError: boolean;
  readonly value: unknown;
  readonly pictures: readonly Image[];
}

export function modelAnswer(result: SkillResult): ModelAnswer {
  if (!result.success) return errorAnswer(result.error);
  const { data, pictures } = splitPictures(result.data);
  return { isError: false, value: data ?? null, pictures };
}

export function errorAnswer(error: object): ModelAnswer {
  return { isError: true, value: { error: { ...error } }, pictures: [] };
}

export function dataUrl({ mediaType, base64 }: Image): string {
  return `data:${mediaType};base64,${base64}`;
}
