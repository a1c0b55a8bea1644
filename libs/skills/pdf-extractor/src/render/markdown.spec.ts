import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { renderMarkdown } from './markdown.js';

const parser = new MarkdownIt({ html: true });
const render = (...blocks) => renderMarkdown({ blocks });
const inlinesOf = (markdown) =>
  parser.parse(markdown, {}).filter((token) => token.type === 'inline');
/** What a reader sees. Anything that was parsed as markup shows as its kind. */
const shown = (markdown) =>
  inlinesOf(markdown).map(({ children }) =>
    children.map(({ type, content }) => (type === 'text' ? content : `{${type}}`)).join(''),
  );

it('writes each kind of block', () => {
  const markdown = render(
    { type: 'header', text: 'Left out' },
    { type: 'heading', text: 'Crops', level: 2 },
    { type: 'list-item', text: '• Rice', level: 1 },
    { type: 'list-item', text: '(a) Brown', level: 2 },
    {
      type: 'table',
      text: '',
      rows: [
        ['Crop', ''],
        ['a|b', '1'],
      ],
    },
    { type: 'code', text: '```' },
  );
  expect(markdown).toBe(
    '## Crops\n\n- Rice\n    - (a) Brown\n\n| Crop |  |\n| --- | --- |\n| a\\|b | 1 |\n\n````\n```\n````',
  );
});

it('leaves signs bare where they cannot be markup', () => {
  const text = 'With p < 0.05* and file_name, R&D [3] costs 5 * 4.';
  expect(render({ type: 'paragraph', text })).toBe(text);
});

it("never turns a document's text into markup", () => {
  const pieces = [
    'a',
    '1',
    ' ',
    '.',
    ')',
    '*',
    '_',
    '`',
    '#',
    '>',
    '<b>',
    '<',
    '@b.c',
    '[',
    ']',
    '(x)',
    ':',
    '!',
    '&amp;',
    '\\',
    '|',
    '-',
    '+',
    '~',
  ];
  const texts = fc
    .array(fc.constantFrom(...pieces), { maxLength: 8 })
    .map((parts) => parts.join('').replace(/ +/g, ' ').trim())
    .filter(Boolean);
  const property = fc.property(texts, (text) => {
    expect(shown(render({ type: 'paragraph', text }))).toEqual([text]);
    expect(shown(render({ type: 'heading', text, level: 1 }))).toEqual([text]);
    expect(shown(render({ type: 'table', text, rows: [[text, 'x']] }))).toEqual([text, 'x']);
  });
  fc.assert(property, { seed: 6, numRuns: 1000 });
});
