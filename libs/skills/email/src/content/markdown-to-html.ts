import MarkdownIt from 'markdown-it';
import { isKnownElement } from './html-policy.js';

// In a letter, a line break is meant: think of an address or a signature.
const markdown = new MarkdownIt({ html: true, breaks: true, linkify: true });
// Otherwise README.md would become a link to Moldova.
markdown.linkify.set({ fuzzyLink: false });

// `List<String>` is text, though it looks like a tag.
const escapeUnknownTags = (html: string) =>
  html.replace(/<(?=\/?([a-z][\w-]*))/gi, (bracket, name: string) =>
    isKnownElement(name.toLowerCase()) ? bracket : '&lt;',
  );
markdown.renderer.rules.html_inline = markdown.renderer.rules.html_block = (tokens, index) =>
  escapeUnknownTags(tokens[index]?.content ?? '');

/** The result still has to be sanitised. */
export function markdownToHtml(text: string): string {
  return markdown.render(text);
}
