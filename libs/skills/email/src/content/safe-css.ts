import { isSafeUrl } from './safe-urls.js';

const COMMENT = /\/\*[^]*?(?:\*\/|$)/g;
const ESCAPE = /\\(?:([\da-f]{1,6})\s?|([^]))/gi;
// Outlook's own `behavior: url(#default#VML)` only switches on its vector shapes.
const SCRIPT =
  /expression\s*\(|-moz-binding|(?<![a-z]-|[a-z])(?:-ms-)?behavior\s*:(?!\s*url\(#default#)|(?:java|vb)script\s*:/i;
const URL_START = /(?:url\(|@import)[\s"']*([^"'()]{0,64})/gi;

export function isSafeCss(css: string): boolean {
  const plain = css
    .replace(COMMENT, '')
    .replace(ESCAPE, (_, hex: string | undefined, character: string) =>
      hex ? String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 0x10ffff)) : character,
    );
  return (
    !SCRIPT.test(plain) &&
    [...plain.replace(/@import\s*url/gi, 'url').matchAll(URL_START)].every(([, url = '']) =>
      isSafeUrl(url),
    )
  );
}

/** Safe CSS comes back untouched. Otherwise only the declarations that could run code go. */
export function safeCss(css: string): string {
  if (isSafeCss(css)) return css;
  const kept = css
    .replace(COMMENT, ' ')
    .replace(/(?:;base64|[^;{}])+/g, (piece) => (isSafeCss(piece) ? piece : ''));
  return isSafeCss(kept) ? kept : '';
}
