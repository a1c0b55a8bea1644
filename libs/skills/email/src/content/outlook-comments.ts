import { Tokenizer, type Token } from 'parse5';
import { fateOf, isSafeAttribute } from './html-policy.js';
import { isSafeCss } from './safe-css.js';

const CONDITION = /^\[if [\w\s!&|().]{1,100}\]>/i;
const END = '<![endif]';

/**
 * Outlook reads `<!--[if mso]>…<![endif]-->` as markup, and real mail is laid out with it. Its tags
 * need not balance, so it cannot be cleaned as a tree: it stays if all of it is safe, or goes.
 */
export function isSafeOutlookComment(comment: string): boolean {
  if (comment.trim() === END) return true;
  const condition = CONDITION.exec(comment)?.[0];
  if (!condition) return false;
  const rest = comment.slice(condition.length).trim();
  // These open a stretch of ordinary markup that Outlook alone skips.
  if (rest === '<!' || rest === '<!--') return true;
  return rest.endsWith(END) && isSafeMarkup(rest.slice(0, -END.length));
}

function isSafeMarkup(markup: string): boolean {
  let safe = isSafeCss(markup);
  const refuse = () => {
    safe = false;
  };
  const skip = () => undefined;
  const onStartTag = ({ tagName, attrs }: Token.TagToken) => {
    const fate = tagName === 'noscript' ? 'keep' : fateOf(tagName, attrs);
    if (fate !== 'keep' || !attrs.every(isSafeAttribute)) refuse();
    // Inside <style> or <title>, what looks like a value here would be read as a tag.
    if (attrs.some(({ value }) => value.includes('<'))) refuse();
  };
  const handler = {
    onStartTag,
    onEndTag: skip,
    onComment: refuse,
    onDoctype: refuse,
    onParseError: ({ code }: { code: string }) => {
      if (!code.includes('character-reference')) refuse();
    },
    onCharacter: skip,
    onNullCharacter: refuse,
    onWhitespaceCharacter: skip,
    onEof: skip,
  };
  new Tokenizer({}, handler).write(markup, true);
  return safe;
}
