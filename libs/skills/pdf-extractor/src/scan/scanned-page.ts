import type { OcrLine } from '../engines/ocr-engine.js';
import { holdsCenter, multiply, toTurn, uprightMatrix } from '../page/geometry.js';
import { ASCENT, type Box, type Matrix, type Page, type Word } from '../page/model.js';
import { median } from '../page/sequences.js';

/** What OCR found on a page, in the pixels of its scan. */
export interface Recognition {
  readonly lines: readonly OcrLine[];
  readonly rules: readonly Box[];
  readonly scale: number;
  readonly turn: number;
  /** Whether the few words of the text layer stay, in place of their recognised copies. */
  readonly keepText: boolean;
}

const FULL_WIDTH: Record<string, string> = { ',': '，', ';': '；', ':': '：' };
const HAN = /\p{Script=Han}/u;

/** The page with recognised words, upright and straight. Its `toPdf` leads back to where they are. */
export function scannedPage(page: Page, recognition: Recognition): Page {
  const { scale, turn } = recognition;
  const [width, height] = turn % 2 === 0 ? [page.width, page.height] : [page.height, page.width];
  const angle = skewOf(recognition.lines);
  const straighten = rotation(-angle, width / 2, height / 2);
  const place = <Thing extends Box>(box: Thing) => moved(box, straighten);

  const kept = recognition.keepText && turn === 0 ? page.words : [];
  const recognised = recognition.lines
    .flatMap((line) => wordsOf(line, scale))
    .filter((word) => !kept.some((other) => holdsCenter(other, word)));
  const toScan = rotation(angle, width / 2, height / 2);
  return {
    ...page,
    width,
    height,
    toPdf: multiply(multiply(toScan, uprightMatrix(toTurn(turn), width, height)), page.toPdf),
    words: [...kept, ...recognised].map(place),
    rules: recognition.rules.map((rule) => place(scaled(rule, 1 / scale))),
    fills: [],
    images: [],
    drawings: [],
  };
}

function wordsOf(line: OcrLine, scale: number): Word[] {
  return line.words.map(({ text, left, right, confidence }, index) => {
    const baseline = line.baseline + line.slope * ((left + right) / 2 - line.left);
    const box = {
      left,
      right,
      top: baseline - ASCENT * line.size,
      bottom: baseline + (1 - ASCENT) * line.size,
    };
    // Tesseract gives Chinese its punctuation in ASCII.
    const besideHan = HAN.test(
      `${line.words[index - 1]?.text.at(-1) ?? ''}${text}${line.words[index + 1]?.text[0] ?? ''}`,
    );
    return {
      ...scaled(box, 1 / scale),
      text: besideHan ? text.replace(/[,;:](?!\d)/g, (mark) => FULL_WIDTH[mark] ?? mark) : text,
      size: line.size / scale,
      font: '',
      bold: false,
      italic: false,
      monospace: false,
      color: 0,
      turn: 0,
      confidence,
    };
  });
}

function skewOf(lines: readonly OcrLine[]): number {
  const long = lines.filter(({ left, right, size }) => right - left > 8 * size);
  return Math.atan(median(long.map(({ slope }) => slope)));
}

function rotation(angle: number, x: number, y: number): Matrix {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y];
}

function moved<Thing extends Box>(box: Thing, [a, b, c, d, e, f]: Matrix): Thing {
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  const [dx, dy] = [a * x + c * y + e - x, b * x + d * y + f - y];
  return {
    ...box,
    left: box.left + dx,
    right: box.right + dx,
    top: box.top + dy,
    bottom: box.bottom + dy,
  };
}

function scaled({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}
