import { describeSkill } from '@agent-skills/contracts';
import fc from 'fast-check';
import { dataOf, errorOf, folderWith, mailer } from '../../test/fixtures.js';
import { splitSubject } from './split-subject.js';

const withTemplates = (files) => mailer({ templates: folderWith(files) });
const fill = (name, source, data) =>
  withTemplates({ [name]: source }).send.preview({ to: 'a@example.com', templateId: 't', data });

it.each([
  ['a first line', 'Subject: Hi {{name}}\n\nDear {{name}}'],
  ['no empty line', 'SUBJECT:Hi {{name}}  \nDear {{name}}'],
  ['front matter', '---\nauthor: x\nsubject: "Hi {{name}}"\n---\nDear {{name}}'],
  ['a folded subject', '---\nsubject: >-\n  Hi\n  {{name}}\nauthor: x\n---\nDear {{name}}'],
  ['a wrapped subject', '---\nsubject: "Hi\n  {{name}}"\n---\nDear {{name}}'],
  ['Windows', '\uFEFF\r\nSubject: Hi {{name}}\r\n\r\nDear {{name}}'],
  ['UTF-16', Buffer.from('\uFEFFSubject: Hi {{name}}\n\nDear {{name}}', 'utf16le')],
])('reads a template saved with %s', async (_, source) => {
  expect(await dataOf(fill('t.TXT.hbs', source, { name: 'A & B' }))).toMatchObject({
    subject: 'Hi A & B',
    text: 'Dear A & B',
  });
});

it('gives back any subject that is quoted as in YAML, and the body after it', () => {
  const text = fc.string({ unit: fc.constantFrom(...`a'"\\:>|- é`) });
  fc.assert(
    fc.property(text, text, (subject, body) => {
      for (const quoted of [JSON.stringify(subject), `'${subject.replaceAll("'", "''")}'`])
        expect(splitSubject(`---\nsubject: ${quoted}\n---\n${body}`)).toEqual({ subject, body });
    }),
    { seed: 9, numRuns: 200 },
  );
});

it('keeps values as text in HTML, in Markdown and in the subject', async () => {
  const data = { v: '<b>*x*</b>\r\nBcc: [a](b)', url: 'https://example.com/?a=1&b_c_=2' };
  for (const [name, body] of [
    ['t.hbs', '<p>{{v}} <a href="{{url}}">go</a></p>'],
    ['t.md', '{{v}} [go]({{url}})'],
  ]) {
    const { subject, html } = await dataOf(fill(name, `Subject: {{v}}\n\n${body}`, data));
    expect(subject).toBe('<b>*x*</b> Bcc: [a](b)');
    expect(html).toContain(
      '<p>&lt;b&gt;*x*&lt;/b&gt;\nBcc: [a](b) <a href="https://example.com/?a=1&amp;b_c_=2">go</a></p>',
    );
  }
});

it('runs loops and conditions, and prints zero and false', async () => {
  const source =
    'Subject: s\n\n{{#each rows as |row|}}\n{{@index}} {{row.n}} {{ok}} {{../unit~}} !\n{{/each}}\n{{#each tags}}{{this}}{{/each}}{{#if ps.text}}PS{{else}}.{{/if}}';
  const data = { rows: [{ n: 0, ok: false }], unit: 'kg', tags: ['a', 'b'] };
  expect((await dataOf(fill('t.txt', source, data))).text).toBe('0 0 false kg!\nab.');
});

it('names every variable that is missing or cannot be printed', async () => {
  const source =
    'Subject: {{a}}\n\n{{b.c}} {{d}} {{e}} {{#each f}}x{{/each}} {{#g}}x{{/g}} {{constructor}}';
  expect(await errorOf(fill('t.hbs', source, { d: null, e: {} }))).toMatchObject({
    code: 'INPUT_VALIDATION_FAILED',
    message:
      'The template cannot be filled from data: a is missing; b.c is missing; d is missing; e must be text or a number; f is missing; g is missing; constructor is missing.',
  });
});

it('lists the templates in the JSON Schema and when one is not found', async () => {
  const { send } = withTemplates({
    'welcome.hbs': '',
    'bill.md.hbs': '',
    'README.md': '',
    'a.png': '',
  });
  expect(describeSkill(send).inputSchema.properties.templateId.enum).toEqual(['bill', 'welcome']);
  expect(await errorOf(send.execute({ to: 'a@example.com', templateId: 'welcom' }))).toMatchObject({
    code: 'TEMPLATE_NOT_FOUND',
    hint: 'Did you mean "welcome"? The templates are: bill, welcome.',
  });
});

it.each([
  ['Dear {{name}}', /has no subject/],
  ['Subject: s\n\n{{#if a}}', /is not valid: Parse error/],
  [Buffer.from('Subject: caf\xe9\n\nx', 'latin1'), /cannot be read as utf-8/],
])('blames a broken template on the configuration: %s', async (source, message) => {
  const error = await errorOf(fill('t.hbs', source, {}));
  expect(error).toMatchObject({ code: 'CONFIG_INVALID', message: expect.stringMatching(message) });
  expect((await withTemplates({ 't.hbs': source }).health()).healthy).toBe(false);
});
