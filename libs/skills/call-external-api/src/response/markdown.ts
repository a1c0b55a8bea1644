import { htmlToMarkdown } from '@mdream/js';

const INLINE_DATA = /\]\(data:[^\s)]*/g;

/** Links become absolute. Inline pictures lose their data, which is long and which nobody can read. */
export function toMarkdown(html: string, url: string): string {
  return htmlToMarkdown(html, { origin: url }).replace(INLINE_DATA, '](data:');
}
