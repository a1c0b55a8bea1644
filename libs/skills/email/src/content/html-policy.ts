import { isSafeCss } from './safe-css.js';
import { isSafeUrl } from './safe-urls.js';

const words = (text: string) => new Set(text.split(/\s+/));

const KEPT = words(`html head body title meta link style a abbr acronym address area article aside b
  bdi bdo big blockquote br caption center cite code col colgroup dd del details dfn div dl dt em
  figcaption figure font footer h1 h2 h3 h4 h5 h6 header hgroup hr i img ins kbd label li main map
  mark nav nobr ol p picture pre q rp rt ruby s samp section small source span strike strong sub
  summary sup table tbody td tfoot th thead time tr tt u ul var video audio wbr xml`);
const REMOVED = words(`script iframe frame frameset object embed applet base svg math template input
  select textarea noembed noframes`);
const UNWRAPPED = words('form button fieldset legend noscript');
/** Outlook's buttons and backgrounds. */
const OFFICE_ELEMENT = /^[vow]:[a-z]+$/;

const ACTIVE_ATTRIBUTE = /^(?:on|form|action$|srcdoc$|ping$|is$|datasrc$|contenteditable$)/;
const URL_ATTRIBUTE = /(?:href|src|background|poster|cite|longdesc|usemap|manifest|base)$/;

export interface Attribute {
  readonly name: string;
  readonly value: string;
}

export function isKnownElement(name: string): boolean {
  return KEPT.has(name) || REMOVED.has(name) || UNWRAPPED.has(name);
}

/** `unwrap` drops the tag and keeps what is inside it. */
export function fateOf(
  name: string,
  attributes: readonly Attribute[],
): 'keep' | 'unwrap' | 'remove' {
  const valueOf = (wanted: string) =>
    attributes.find((attribute) => attribute.name === wanted)?.value.toLowerCase();
  if (name === 'meta') {
    // The others redirect, or contradict the message's own charset.
    const harmless = (valueOf('http-equiv') ?? 'x-ua-compatible') === 'x-ua-compatible';
    return harmless && valueOf('charset') === undefined ? 'keep' : 'remove';
  }
  if (name === 'link') return valueOf('rel') === 'stylesheet' ? 'keep' : 'remove';
  if (KEPT.has(name) || OFFICE_ELEMENT.test(name)) return 'keep';
  return REMOVED.has(name) ? 'remove' : 'unwrap';
}

export function isSafeAttribute({ name, value }: Attribute): boolean {
  if (!/^[a-z][\w:-]*$/.test(name) || ACTIVE_ATTRIBUTE.test(name)) return false;
  if (name === 'style') return isSafeCss(value);
  if (name === 'srcset') return value.split(/,\s/).every(isSafeUrl);
  return !URL_ATTRIBUTE.test(name) || isSafeUrl(value);
}
