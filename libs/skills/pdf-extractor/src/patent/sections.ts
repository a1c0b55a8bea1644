import type { PatentPage } from './patent-page.js';

const squeeze = (text: string) => text.replace(/\s/g, '').toLowerCase();

const TITLE =
  /^\W*(?:\d{1,2}\.?|[ivx]+\.)?(?:the|patent|listingof(?:the)?)?(?:cla[il1]ms?|(?:patent|schutz)?anspr[uü]+che?|revendications?|权利要求书?)(?:\(\d+\))?\W*$/;
const FORMULA =
  /what(?:is|we|i)(?:\w{0,20})cla[il1]m|(?:we|^i|[,.]i|hereby)cla[il1]m(?:as.*|is|thefollowing)?\W*$|(?:is|are|invention|matter)cla[il1]med(?:is|are|as|here|\W*$)|letterspatent.*[:;]$|claimsdefiningtheinvention/;
const AMENDED = /^\W*(?:amendedclaims|ge[aä]ndertepatentanspr|revendicationsmodifi|按照条约第19条)/;
const OTHER_SECTION =
  /^\W*(?:abstract(?:ofthe\w+)?|zusammenfassung|abr[eé]g[eé]|sequencelisting|drawings?|description|referencescitedinthedescription|inderbeschreibungaufgef.*|r[eé]f[eé]rencescit[eé]es.*|statementunderarticle.*|说明书(?:摘要|附图)?|摘要|技术领域)\W*$/;
const OTHER_PAGE =
  /searchreport|recherchenbericht|rapportderecherche|certificateofcorrection|reexaminationcertificate|sheet\d+of\d|检索报告|documentsconsideredtoberelevant/;

/** Whether these lines, of which the last stands just before a claim, announce the claims. */
export function announcesClaims(lines: readonly string[]): 'title' | 'formula' | undefined {
  const last = squeeze(lines.at(-1) ?? '');
  if (TITLE.test(last) && !/^\p{Ll}/u.test(lines.at(-1) ?? '')) return 'title';
  // A formula may run over several lines, and then ends in a colon.
  const sentence = /[:;]$/.test(last) ? squeeze(lines.join('')) : last.length < 40 ? last : '';
  return FORMULA.test(last.length < 40 && FORMULA.test(last) ? last : sentence)
    ? 'formula'
    : undefined;
}

export const announcesAmendedClaims = (line: string): boolean =>
  line.length < 120 && AMENDED.test(squeeze(line));

/** A line that no claim runs past. */
export function startsOtherSection(line: string): boolean {
  if (/^\s*[[【]\d{4}[\]】]/.test(line)) return true;
  if (line.length > 120) return false;
  const squeezed = squeeze(line);
  // A claim's last line may be the single word "description." or "claims."
  const named =
    !/^\p{Ll}|[.,;，。]$/u.test(line) && (OTHER_SECTION.test(squeezed) || TITLE.test(squeezed));
  return named || AMENDED.test(squeezed) || isEndMark(line);
}

/** The five stars that end a US patent, as OCR spells them. */
export const isEndMark = (line: string): boolean =>
  /^(?:[*∗＊k#%x¥:ckosK&+=.]{1,3}\s*){3,}$/.test(line) &&
  /[*∗＊k]/.test(line) &&
  /\s|\*{3}/.test(line);

/** What the header and the first lines of a page say that it holds. */
export function sectionOf({
  header,
  lines,
}: Pick<PatentPage, 'header'> & { lines: readonly { text: string }[] }):
  'claims' | 'other' | undefined {
  const squeezed = squeeze(header);
  if (/权利要求|利要求书/.test(squeezed)) return 'claims';
  if (/说明书|序列表|附图/.test(squeezed)) return 'other';
  const titles = lines.slice(0, 8).filter(({ text }) => !/\p{Ll}{3} \p{Ll}{3}/u.test(text));
  return OTHER_PAGE.test(squeezed + squeeze(titles.map(({ text }) => text).join('')))
    ? 'other'
    : undefined;
}
