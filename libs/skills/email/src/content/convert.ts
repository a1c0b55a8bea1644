import { isSkillError } from '@agent-skills/contracts';
import { onFirstUse } from '../on-first-use.js';
import type { Body, Conversion } from './body.js';
import { htmlToPlain } from './html-to-plain.js';
import { sanitiseHtml } from './sanitise-html.js';

const NESTING_TAG = /<\/?(?!style|script|title)([a-z][\w:]{0,20})[^<>]*>/gi;
const ENDS_LINE = /^(?:br|p|div|tr|li|h\d|blockquote)$/i;

const markdown = onFirstUse(() => import('./markdown-to-html.js'));

export async function convert({ kind, content }: Conversion): Promise<Body> {
  if (kind === 'received') return { text: htmlToPlain(sanitiseReceived(content)) };
  const html = sanitiseHtml(
    kind === 'text/html' ? content : (await markdown()).markdownToHtml(content),
  );
  return { text: htmlToPlain(html), html };
}

/** Mail that never closes its tags cannot be sent back for mending, so its words are read flat. */
function sanitiseReceived(html: string): string {
  try {
    return sanitiseHtml(html);
  } catch (thrown) {
    if (!isSkillError(thrown)) throw thrown;
    return sanitiseHtml(
      html.replace(NESTING_TAG, (_, name: string) => (ENDS_LINE.test(name) ? '<br>' : ' ')),
    );
  }
}
