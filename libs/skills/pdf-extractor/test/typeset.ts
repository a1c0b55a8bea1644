import { layoutPage } from '../src/layout/layout-page.js';

export const RIVERS =
  'Rivers carry sediment from the mountains to the sea, and along the way they build plains on which people have farmed for thousands of years.';
export const FLOODS =
  'Each flood leaves a thin layer of silt, which renews the soil without any effort from those who work it or from those who only own it.';
export const DAMS =
  'Dams hold that silt back, so the fields below them need feeding by hand while the coast beyond them slowly gives way to the waves.';

/** The words of one line, in type whose letters are half an em wide. */
export function line(text, left, top, style = {}) {
  const size = style.size ?? 10;
  let x = left;
  return text.split(' ').map((word) => {
    const box = { left: x, top, right: x + (word.length * size) / 2, bottom: top + size };
    x = box.right + (style.monospace ? size / 2 : size / 4);
    const plain = { font: 'Serif', bold: false, italic: false, monospace: false, color: 0 };
    return { ...box, text: word, size, ...plain, turn: 0, confidence: 1, ...style };
  });
}

/** Wraps text to a width, and gives its words. */
export function paragraph(text, left, top, width, style = {}) {
  const lines = [''];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`.trim();
    if (line(longer, 0, 0, style).at(-1).right <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.flatMap((text, row) =>
    line(text, left, top + row * 1.2 * (style.size ?? 10), style),
  );
}

/** Sets cells row by row at the given left edges. */
export function cells(rows, lefts, top, pitch = 14, style = {}) {
  return rows.flatMap((row, index) =>
    row.flatMap((text, column) =>
      text ? line(text, lefts[column], top + index * pitch, style) : [],
    ),
  );
}

export const level = (y, left, right) => ({ left, top: y, right, bottom: y });
export const upright = (x, top, bottom) => ({ left: x, top, right: x, bottom });

export function grid(xs, ys) {
  return [
    ...ys.map((y) => level(y, xs[0], xs.at(-1))),
    ...xs.map((x) => upright(x, ys[0], ys.at(-1))),
  ];
}

export function pageOf(words, parts = {}) {
  const graphics = { rules: [], fills: [], images: [], drawings: [] };
  const frame = { pageNumber: 0, width: 600, height: 800, toPdf: [1, 0, 0, -1, 0, 800] };
  return { ...frame, words: words.flat(), ...graphics, unmappedCharacters: 0, ...parts };
}

export const blocksOf = (words, parts) => layoutPage(pageOf(words, parts)).blocks;
export const textsOf = (words, parts) => blocksOf(words, parts).map((block) => block.text);
export const tablesOf = (words, parts) =>
  blocksOf(words, parts).flatMap(({ rows }) => (rows ? [rows] : []));
