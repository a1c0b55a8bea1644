const SAFE_SCHEME =
  /^(?:https?|ftps?|mailto|tel|sms|geo|webcal|xmpp|cid):|^data:image\/(?:png|jpe?g|gif|webp|avif|bmp)[;,]/i;

export function isSafeUrl(url: string): boolean {
  // Browsers skip blanks and control characters in a scheme.
  const compact = url.replace(/[\p{Cc}\s]+/gu, '');
  return !/^[a-z][a-z\d+.-]*:/i.test(compact) || SAFE_SCHEME.test(compact);
}
