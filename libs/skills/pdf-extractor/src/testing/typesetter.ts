import type { PDFFont } from 'pdf-lib';

export interface SetLine {
  readonly text: string;
  readonly indent: number;
}

export interface Measure {
  readonly font: PDFFont;
  readonly size: number;
  readonly width: number;
}

/** Breaks a paragraph into lines, the first and the later ones each with their own indent. */
export function breakLines(
  text: string,
  { font, size, width }: Measure,
  first = 0,
  later = 0,
): SetLine[] {
  const lines: SetLine[] = [];
  let line = { text: '', indent: first };
  for (const word of text.split(' ')) {
    const longer = line.text ? `${line.text} ${word}` : word;
    if (line.text && line.indent + font.widthOfTextAtSize(longer, size) > width) {
      lines.push(line);
      line = { text: word, indent: later };
    } else line.text = longer;
  }
  return [...lines, line];
}
