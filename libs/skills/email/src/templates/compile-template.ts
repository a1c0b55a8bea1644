import { randomUUID } from 'node:crypto';
import { SkillError } from '@agent-skills/contracts';
import { decodeText } from '@agent-skills/kit/text';
import { LONGEST_CONTENT, type ContentType } from '../content/body.js';
import { compileChecked, escapeHtml, type Rendering } from './checked-handlebars.js';
import { splitSubject } from './split-subject.js';

export type Template = (
  data: unknown,
) => Promise<{ subject: string; content: string; contentType: ContentType }>;

const asText = (value: string) => value;

export function compileTemplate(
  bytes: Uint8Array,
  contentType: ContentType,
  path: string,
): Template {
  const source = decodeText(bytes, { name: `The template ${path}`, code: 'CONFIG_INVALID' });
  const parts = splitSubject(source);
  if (!parts)
    throw new SkillError('CONFIG_INVALID', `The template ${path} has no subject.`, {
      hint: 'Begin it with a line such as "Subject: Welcome, {{name}}".',
    });
  const blamingTemplate = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (cause) {
      const reason = (cause as Error).message;
      throw new SkillError('CONFIG_INVALID', `The template ${path} is not valid: ${reason}`, {
        cause,
      });
    }
  };
  const renderSubject = blamingTemplate(() => compileChecked(parts.subject));
  const renderContent = blamingTemplate(() => compileChecked(parts.body));

  return async (data) => {
    const problems = new Set<string>();
    const fill = (escape: Rendering['escape']) => {
      const content = blamingTemplate(() => renderContent(data, { problems, escape }));
      return withinLimit(content);
    };
    const subject = blamingTemplate(() => renderSubject(data, { problems, escape: asText }));
    const content =
      contentType === 'text/markdown'
        ? withinLimit(await fillMarkdown(fill))
        : fill(contentType === 'text/html' ? escapeHtml : asText);
    if (problems.size > 0)
      throw new SkillError(
        'INPUT_VALIDATION_FAILED',
        `The template cannot be filled from data: ${[...problems].join('; ')}.`,
      );
    return {
      subject: subject
        .replace(/[\p{Cc}\s]+/gu, (blank) => (/\p{Cc}/u.test(blank) ? ' ' : blank))
        .trim(),
      content,
      contentType: contentType === 'text/plain' ? contentType : 'text/html',
    };
  };
}

/** Markdown has no escape that holds everywhere, so values go in after it has become HTML. */
async function fillMarkdown(fill: (escape: Rendering['escape']) => string): Promise<string> {
  const { markdownToHtml } = await import('../content/markdown-to-html.js');
  const mark = `v${randomUUID().slice(0, 8)}v`;
  const values: string[] = [];
  const html = markdownToHtml(fill((value) => `${mark}${values.push(value) - 1}v`));
  return html.replace(new RegExp(`${mark}(\\d+)v`, 'g'), (_, index: string) =>
    escapeHtml(values[Number(index)] ?? ''),
  );
}

function withinLimit(content: string): string {
  if (content.length <= LONGEST_CONTENT) return content;
  throw new SkillError(
    'LIMIT_EXCEEDED',
    `The filled template has ${content.length} characters; the limit is ${LONGEST_CONTENT}.`,
  );
}
