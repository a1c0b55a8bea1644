import { compile } from 'html-to-text';

const asWritten = { uppercase: false };
const block = { format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } };

const convert = compile({
  wordwrap: false,

  formatters: {
    // Mail is laid out with tables, so a row is a line and its cells only need to stay apart.
    cell(element, walk, builder) {
      walk(element.children, builder);
      builder.addInline(' ');
    },
    altText(element, _walk, builder) {
      builder.addInline((element.attribs as { alt?: string }).alt ?? '');
    },
  },
  selectors: [
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
    { selector: 'img', format: 'altText' },
    { selector: 'title', format: 'skip' },
    { selector: 'tr', ...block },
    { selector: 'dt', ...block },
    { selector: 'dd', ...block },
    { selector: 'td', format: 'cell' },
    { selector: 'th', format: 'cell' },
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: asWritten })),
  ],
});

/** For sanitised HTML, whose depth is bounded. */
export function htmlToPlain(html: string): string {
  return convert(html)
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
