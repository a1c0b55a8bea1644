import { stemmer } from 'stemmer';
import { foldText } from './fold-text.js';

export interface Token {
  /**
   * `han` is a run of Chinese characters, `stop` an English word that says nothing of the topic,
   * and `break` a mark that ends a phrase.
   */
  readonly kind: 'word' | 'han' | 'stop' | 'number' | 'break';
  /** As `foldText` spells it. */
  readonly text: string;
  /** What a word's inflections share, without accents. For other kinds, the text. */
  readonly stem: string;
}

const STOP_WORDS = new Set(
  `a an the of and or for in on to with by from at as is are be been its it their thereof therefor
  therefrom therein thereto same such that this which said wherein having e g i s eg ie not other
  than into may can has have one each`.split(/\s+/),
);

const ASCII_TOKEN = /[a-z0-9]{1,64}|[;,.:]/g;
// PDFs and OCR put a space or a line break between Chinese characters, which separates nothing.
const TOKEN =
  /\p{sc=Han}(?:\s{0,2}\p{sc=Han}){0,999}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}]){1,64}|[;,.:。、]/gu;

const REMEMBERED_WORDS = 50_000;
const remembered = new Map<string, Token>();

/**
 * Splits English and Chinese text.
 *
 * @example
 * tokenize('Folding ＬＥＤ 燈').map(({ stem }) => stem); // ['fold', 'led', '灯']
 */
export function tokenize(text: string): Token[] {
  const folded = foldText(text);
  const pieces = folded.match(/[^\t-~]/.test(folded) ? TOKEN : ASCII_TOKEN) ?? [];
  return pieces.map((piece) => remembered.get(piece) ?? toToken(piece));
}

function toToken(piece: string): Token {
  if (/^\p{sc=Han}/u.test(piece)) {
    const text = piece.replace(/\s/g, '');
    return { kind: 'han', text, stem: text };
  }
  // A copy, since a slice would keep the whole text that it came from in memory.
  const text = Buffer.from(piece).toString();
  const kind = kindOf(text);
  const stem = kind === 'word' ? stemmer(withoutAccents(text)) : text;
  const token = { kind, text, stem };
  if (remembered.size >= REMEMBERED_WORDS) remembered.clear();
  remembered.set(text, token);
  return token;
}

function kindOf(text: string): Token['kind'] {
  if (STOP_WORDS.has(text)) return 'stop';
  if (/\p{L}/u.test(text)) return 'word';
  return /\p{N}/u.test(text) ? 'number' : 'break';
}

function withoutAccents(word: string): string {
  return word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}
