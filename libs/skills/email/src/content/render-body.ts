import { onFirstUse } from '../on-first-use.js';

export const contentTypes = ['text/plain', 'text/markdown', 'text/html'] as const;
export type ContentType = (typeof contentTypes)[number];

export const LONGEST_CONTENT = 2_000_000;

export interface Body {
  readonly text: string;
  readonly html?: string;
}

const markdown = onFirstUse(() => import('./markdown-to-html.js'));
const htmlTools = onFirstUse(() =>
  Promise.all([import('./sanitise-html.js'), import('./html-to-plain.js')]),
);

export async function renderBody(content: string, contentType: ContentType): Promise<Body> {
  if (contentType === 'text/plain') return { text: content };
  const [{ sanitiseHtml }, { htmlToPlain }] = await htmlTools();
  const html = sanitiseHtml(
    contentType === 'text/html' ? content : (await markdown()).markdownToHtml(content),
  );
  return { text: htmlToPlain(html), html };
}
