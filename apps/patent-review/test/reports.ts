import { parseDocument, DomUtils } from 'htmlparser2';

export const claim = (number, dependsOn = [], more = {}) => ({
  number,
  text: `The text of claim ${number}.`,
  dependsOn,
  canceled: false,
  independent: dependsOn.length === 0 && !more.canceled,
  pages: [3],
  blocks: [],
  ...more,
});

export const report = (parts) => ({
  format: 'agent-skills/patent-review',
  version: 1,
  file: 'patent.pdf',
  reviewedAt: '2026-03-02T10:15:00.000Z',
  missing: [],
  warnings: [],
  ...parts,
});

/** A page as a parser sees it. */
export function readPage(html) {
  const elements = DomUtils.findAll(() => true, parseDocument(html).children);
  const textOf = (element) => DomUtils.textContent(element).replace(/\s+/g, ' ').trim();
  return {
    elements,
    text: textOf(elements.find(({ name }) => name === 'main')),
    textAt: (id) => textOf(elements.find(({ attribs }) => attribs.id === id)),
    links: elements.flatMap(({ attribs }) => attribs.href ?? attribs.src ?? []),
  };
}
