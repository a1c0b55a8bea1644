import type { OcrLine, OcrWord } from '../ocr-engine.js';

const LINE = /<span class='ocr_(?:line|header|caption|textfloat)'[^>]*? title="([^"]*)">/;
const WORD =
  /<span class='ocrx_word'[^>]*? title='bbox (\d+) \d+ (\d+) \d+; x_wconf (\d+)[^>]*>(.*?)<\/span>/g;
const ESCAPES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', '#39': "'" };

/** The horizontal lines in Tesseract's hOCR, its one format that has baselines and row heights. */
export function parseHocr(hocr: string): OcrLine[] {
  const parts = hocr.split(LINE);
  const lines: OcrLine[] = [];
  for (let index = 1; index < parts.length; index += 2) {
    const title = parts[index] ?? '';
    const numbers = (name: string) =>
      new RegExp(`${name} ([^;]+)`).exec(title)?.[1]?.split(' ').map(Number) ?? [];
    const [left = 0, top = 0, right = 0, bottom = 0] = numbers('bbox');
    const [slope = 0, offset = 0] = numbers('baseline');
    const [size = bottom - top] = numbers('x_size');
    const words = wordsOf(parts[index + 1] ?? '');
    const line = { left, top, right, bottom, baseline: bottom + offset, slope, size, words };
    if (words.length > 0 && !title.includes('textangle')) lines.push(line);
  }
  return lines;
}

function wordsOf(html: string): OcrWord[] {
  return [...html.matchAll(WORD)]
    .map(([, left, right, confidence, content = '']) => ({
      text: content
        .replace(/<[^>]*>|\s/g, '')
        .replace(/&(\w+|#39);/g, (entity, name: string) => ESCAPES[name] ?? entity),
      left: Number(left),
      right: Number(right),
      confidence: Number(confidence) / 100,
    }))
    .filter(({ text }) => text !== '');
}
