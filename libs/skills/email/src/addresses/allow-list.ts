import { addressKey, asciiDomain, parseOneAddress, type Address } from './parse-addresses.js';

/** The form in which a rule is compared, or `undefined` if it is no rule. */
export function ruleKey(text: string): string | undefined {
  const rule = text.trim();
  if (rule === '*') return rule;
  if (rule.startsWith('*@')) {
    const domain = asciiDomain(rule.slice(2));
    return domain && `*@${domain}`;
  }
  const address = rule.includes('*') ? undefined : parseOneAddress(rule);
  return address && addressKey(address);
}

export function allowList(rules: readonly string[]): (address: Address) => boolean {
  const keys = new Set(rules.map(ruleKey));
  return (address) =>
    keys.has('*') ||
    // Servers relay user%elsewhere@domain and elsewhere!user@domain out of the domain.
    (keys.has(`*@${address.domain}`) && !/[%!]/.test(address.local)) ||
    keys.has(addressKey(address));
}
