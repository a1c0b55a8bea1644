/** `Name <address>`, quoted where needed, so that it can be passed back to `email.send`. */
export function displayAddress(name: string, address: string): string {
  if (!name || !address) return address || name;
  const plain = /^[\p{L}\p{M}\p{N} .'_-]+$/u.test(name);
  return `${plain ? name : `"${name.replace(/\p{Cc}+/gu, ' ').replace(/["\\]/g, '\\$&')}"`} <${address}>`;
}
