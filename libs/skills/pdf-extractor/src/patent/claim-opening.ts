/** The start of a line that may open a claim. */
export interface Opening {
  /** The printed number. Absent if OCR lost it or made letters of it. */
  readonly number?: number;
  /** The end of a range, as in `1-14. (canceled)`. */
  readonly last?: number;
  /** What follows the number. */
  readonly rest: string;
  /** Whether a full stop or the like follows the number. */
  readonly punctuated: boolean;
}

const NUMBERED =
  /^(?:.*\bclaim(?:ed is)?:\s*(?=1\b)|[[【]?(?:claims?|权利要求)\s*(?=[\d\s\-–]+[.:\]】(])|[^\p{L}\d(（]{0,2})(\d(?: ?\d){0,2})(?:\s*\.?\s*(?:[-–—~]|to)\s*(\d{1,3}))?\s*([.．、。,，:)\]】]?)\s*(.*)$/iu;
const MISREAD = /^(?:[^\s\p{Script=Han}]{1,3}\s?[.．、,]\s*|[^\s\p{L}]{1,3}\s+)(.*)$/u;
const CANCELED =
  /^[([（]?\s*(?:cance[l1I]+ed|deleted|gestrichen|supprim[eé]e|删除|已删除)\s*(?:[)\]）.。]|$)/i;
const MISREAD_CANCELED = /^\([cC]\w{2,4}[ce]\w{1,4}d\)\W*$/;
const PREAMBLE =
  /^(?:(?:An?|The|In an?|Use|Method|Process|Apparatus|Device|System|One or more|At least one|Ein\w*|Verfahren|Vorrichtung|Verwendung|Procédé|Dispositif|Utilisation|Une?)\b|A(?=[a-z]{5})|一种|根据|如权|按照|依据|权利要求)/u;

export function openingOf(line: string): Opening | undefined {
  const [, digits, last, mark, rest = ''] = NUMBERED.exec(line) ?? [];
  if (digits !== undefined) {
    // "2.5 mm" and "1, 2 or 3" are no claims, though "2. 3-Methyl…" may be.
    const decimal = /^\W*\d+(?:[.,]\d|\)\w)/.test(line);
    if (decimal || (last !== undefined && !isCanceled(rest))) return undefined;
    return {
      number: Number(digits.replaceAll(' ', '')),
      last: last ? Number(last) : undefined,
      rest,
      punctuated: Boolean(mark),
    };
  }
  if (startsLikeClaim(line)) return { rest: line, punctuated: false };
  const [, after] = MISREAD.exec(line) ?? [];
  return after && (/^[\p{Lu}\p{Script=Han}]/u.test(after) || isCanceled(after))
    ? { rest: after, punctuated: true }
    : undefined;
}

export const isCanceled = (text: string): boolean =>
  CANCELED.test(text) || MISREAD_CANCELED.test(text);

export const startsLikeClaim = (text: string): boolean => PREAMBLE.test(text) || isCanceled(text);

/** A claim is one sentence. */
export const endsLikeClaim = (line: string): boolean =>
  /[.。．]\s*["”')\]]?$|\(c\w{4,8}d\s*\)$/i.test(line.slice(-14));
