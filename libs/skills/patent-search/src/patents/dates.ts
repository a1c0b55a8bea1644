export type DateOrder = 'dayFirst' | 'monthFirst';

/** `2019-03-05`, or `2019-03` or `2019` where no more is known; or why the text is no clear date. */
export type DateReading = { readonly date: string } | { readonly problem: 'invalid' | 'ambiguous' };

const MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const TIME_OF_DAY = /[T\s]\s*\d{1,2}:\d\d[\d:.]*\s*(?:[AP]M)?\s*(?:Z|UTC|[+-]\d\d:?\d\d)?$/i;
const [FIRST_YEAR, LAST_YEAR] = [1700, 2200];

/** Reads a date as offices and spreadsheets write it. */
export function readDate(written: string, order?: DateOrder): DateReading {
  const text = written
    .normalize('NFKC')
    .trim()
    .replace(TIME_OF_DAY, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  const parts = text
    .toLowerCase()
    .replace(/(?<=\d)(st|nd|rd|th)\b/, '')
    .split(/[\s,./年月日-]+/)
    .filter(Boolean);
  const named = parts.find((part) => /\D/.test(part));
  const numbers = parts.filter((part) => part !== named);
  const yearAt = numbers.findIndex((part) => part.length === 4);
  if (yearAt < 0 || parts.length > 3 || numbers.some((part) => /\D/.test(part)))
    return { problem: 'invalid' };
  const year = Number(numbers[yearAt]);
  const [first, second] = numbers.filter((_, at) => at !== yearAt).map(Number);

  if (named !== undefined) {
    const month = 1 + MONTHS.findIndex((name) => named.length >= 3 && name.startsWith(named));
    return dateOf(year, month, first);
  }
  if (yearAt === 0 || first === undefined || second === undefined)
    return dateOf(year, first, second);
  if (yearAt === 1) return { problem: 'invalid' };
  // Dates with dots put the day first wherever they are used.
  const evident =
    first > 12 || first === second || text.includes('.')
      ? 'dayFirst'
      : second > 12
        ? 'monthFirst'
        : undefined;
  const chosen = order ?? evident;
  if (chosen === undefined) return { problem: 'ambiguous' };
  return chosen === 'dayFirst' ? dateOf(year, second, first) : dateOf(year, first, second);
}

function dateOf(year: number, month?: number, day?: number): DateReading {
  const date = new Date(Date.UTC(year, (month ?? 1) - 1, day ?? 1));
  const exists = date.getUTCMonth() + 1 === (month ?? 1) && date.getUTCDate() === (day ?? 1);
  if (!exists || year < FIRST_YEAR || year > LAST_YEAR) return { problem: 'invalid' };
  return {
    date: date.toISOString().slice(0, month === undefined ? 4 : day === undefined ? 7 : 10),
  };
}

/** A positive number below 2^18 that orders days. A month or a year stands for its first or last day. */
export function dayNumber(date: string, end: 'first' | 'last'): number {
  const [year = 0, month = end === 'first' ? 1 : 12, day = end === 'first' ? 1 : 31] = date
    .split('-')
    .map(Number);
  return (year - FIRST_YEAR) * 372 + (month - 1) * 31 + day;
}
