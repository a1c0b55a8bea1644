import { fieldOf, isList, isObject } from '../json.js';

/** A place on a PDF's page, in the page's own coordinates. */
export interface Block {
  /** From 0. */
  readonly pageNumber: number;
  readonly corners: readonly [x1: number, y1: number, x2: number, y2: number];
  readonly type: string;
  readonly text: string;
}

const textOf = (value: unknown) => (typeof value === 'string' ? value : undefined);

export function findBlocks(value: unknown): Block[] {
  if (isList(value)) return value.flatMap(findBlocks);
  if (!isObject(value)) return [];
  const { pageNumber, bbox, type, text, rows } = value;
  const corners = ['x1', 'y1', 'x2', 'y2'].map((key) => fieldOf(bbox, key));
  if (typeof pageNumber !== 'number' || !corners.every((corner) => typeof corner === 'number'))
    return Object.values(value).flatMap(findBlocks);
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = corners;
  return [
    {
      pageNumber,
      corners: [x1, y1, x2, y2],
      type: textOf(type) ?? (rows ? 'table' : 'block'),
      text: textOf(text) ?? '',
    },
  ];
}
