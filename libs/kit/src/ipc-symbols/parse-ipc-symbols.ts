import { ipcSymbol, type IpcSymbol } from './ipc-symbol.js';

export interface ParsedIpcSymbols {
  /** In the order written. */
  readonly symbols: IpcSymbol[];
  /** The pieces that are no symbol, or that could be more than one. */
  readonly unparsed: string[];
}

interface Reading {
  readonly symbol: IpcSymbol;
  readonly end: number;
}

// People and OCR write the letter O for a zero.
const SUBCLASS = /([A-H]) ?(O\d|\d[\dO]) ?([A-Z])/iy;
const SLASHED_GROUP = /\s{0,8}-? ?([\dO]{1,4}) {0,3}\/\s{0,3}([\dO]{2,6})(?![\d/]|\.\d)/iy;
/** WIPO's 14 characters: four digits of main group and six of subgroup. */
const PADDED_GROUP = / ?(\d{4})(\d{6})(?![\d/])/y;
/** With three digits or more, the slash could have stood in several places. */
const LONE_MAIN_GROUP = / ?(\d{1,2})(?![\da-z]|\s*[/:]|[\s.-]+\d)/iy;
const NO_GROUP = /(?![a-z]|[\s/-]*\d)/iy;
/** `(2006.01)`, or a date with the position, value and office flags of WIPO Standard ST.8. */
const VERSION =
  /\s{0,8}(?:[([] ?((?:19|20)\d\d)[.-]?([01]\d)(?:[.-]?\d\d)? ?[)\]]|((?:19|20)\d\d)\.?([01]\d)(?:\d\d(?: ?[ACS] ?[FL]? ?[IN] ?\d{8} ?[BRVD] ?[HMG] ?[A-Z]{2})?)?(?![\d/]))/iy;
/** Marks invention information, or additional information. */
const VALUE_FLAG = / ?[IN](?=$|[^a-z]|[A-H] ?[\dO]{2})/iy;
const CAPTION =
  /(?:\(51\)|int(?:ernational|l)?\.? ?cl(?:ass(?:ification)?)?\b\.?(?: ?\d\b)?|ipcr?\b|and\b|(?:国际|主)?分类号|(?:國際|主)?分類號)/iy;
const WORD = /[a-z\d/]+|[^]/iy;
const SEPARATOR = /[,;|、\r\n\t]/;

/**
 * Reads a list of symbols as people and patent offices write them. It checks their form, not that
 * an edition has them.
 *
 * @example
 * parseIpcSymbols('C07K16/28, 16/30; a61p 35/00 (2006.01)').symbols.length; // 3
 */
export function parseIpcSymbols(written: string): ParsedIpcSymbols {
  const text = normalize(written);
  const symbols: IpcSymbol[] = [];
  const unparsed: string[] = [];
  let pending = '';
  let previous: IpcSymbol | undefined;
  const flush = () => {
    if (/[\p{L}\p{N}]/u.test(pending)) unparsed.push(pending.trim());
    pending = '';
  };

  for (let at = 0; at < text.length;) {
    const reading = readSymbol(text, at) ?? (previous && readSibling(text, at, previous));
    if (reading) {
      flush();
      const { symbol, end } = withVersion(text, reading);
      symbols.push(symbol);
      previous = symbol;
      at = end;
      continue;
    }
    const caption = pending === '' ? matchAt(CAPTION, text, at)?.[0] : undefined;
    const piece = caption ?? matchAt(WORD, text, at)?.[0] ?? ' ';
    at += piece.length;
    if (SEPARATOR.test(piece)) flush();
    else if (caption === undefined && (pending !== '' || /[^\s:.]/.test(piece))) {
      pending += piece;
      // After anything else, such as the dash of a range, a bare group could belong anywhere.
      previous = undefined;
    }
  }
  flush();
  return { symbols, unparsed };
}

/** The usual spelling of a text that is exactly one section, class, subclass or group. */
export function parseIpcPlace(written: string): string | undefined {
  const compact = normalize(written).replace(/\s/g, '').toUpperCase();
  if (/^[A-H](?:O\d|\d[\dO])?$/.test(compact)) return withZeros(compact);
  const { symbols, unparsed } = parseIpcSymbols(written);
  return symbols.length === 1 && unparsed.length === 0 ? symbols[0]?.symbol : undefined;
}

function normalize(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/[⁄∕]/g, '/')
    .replace(/ {2,}/g, ' ');
}

function readSymbol(text: string, at: number): Reading | undefined {
  const [head, section = '', digits = '', letter = ''] = matchAt(SUBCLASS, text, at) ?? [];
  if (head === undefined || withZeros(digits) === '00') return undefined;
  const subclass = (section + withZeros(digits) + letter).toUpperCase();
  const end = at + head.length;
  const full = readGroup(SLASHED_GROUP, text, end, subclass);
  if (full) return full;
  // Without a slash to vouch for it, "a 10 m" is prose.
  if (head.includes(' ') && head !== head.toUpperCase()) return undefined;
  const isAlone = matchAt(NO_GROUP, text, end) ?? matchAt(VERSION, text, end)?.[3];
  return (
    readGroup(PADDED_GROUP, text, end, subclass) ??
    readGroup(LONE_MAIN_GROUP, text, end, subclass) ??
    (isAlone ? { symbol: ipcSymbol(subclass), end } : undefined)
  );
}

/** In `A61K 31/00, 31/44`, the second group has the subclass of the first. */
function readSibling(text: string, at: number, previous: IpcSymbol): Reading | undefined {
  if (previous.mainGroup === undefined || !/\d/.test(text.charAt(at))) return undefined;
  return readGroup(SLASHED_GROUP, text, at, previous.subclass);
}

function readGroup(form: RegExp, text: string, at: number, subclass: string): Reading | undefined {
  const [whole, mainGroup = '', subgroup = '00'] = matchAt(form, text, at) ?? [];
  if (whole === undefined || Number(withZeros(mainGroup)) === 0) return undefined;
  const symbol = ipcSymbol(subclass, withZeros(mainGroup), withZeros(subgroup));
  return { symbol, end: at + whole.length };
}

function withVersion(text: string, { symbol, end }: Reading): Reading {
  const match = matchAt(VERSION, text, end);
  const after = end + (match?.[0].length ?? 0);
  const flag = (match ?? symbol.mainGroup) ? matchAt(VALUE_FLAG, text, after) : null;
  const version = match && `${match[1] ?? match[3] ?? ''}.${match[2] ?? match[4] ?? ''}`;
  return {
    symbol: version ? { ...symbol, version } : symbol,
    end: after + (flag?.[0].length ?? 0),
  };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function withZeros(digits: string): string {
  return digits.replace(/o/gi, '0');
}
