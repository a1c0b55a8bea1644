const MARKER = 'Zq7marker9xK';

/** A secret that says whose it is, and that changes in a URL, in JSON and in a header. */
export const secret = (name) => `${MARKER}-${name}/+&"@:`;
export const inUrl = (name) => encodeURIComponent(secret(name));

/** The text itself, in hexadecimal, and in Base64 at each of its three alignments. */
function spellings(text) {
  const base64 = [0, 1, 2].map((skipped) => btoa(text.slice(skipped)).slice(0, 12));
  return [text, Buffer.from(text).toString('hex'), ...base64];
}

/** Each place in the value that shows the marker, or one of these other secrets. */
export function leaksIn(value, others = []) {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const pattern = [MARKER, ...others].flatMap(spellings).join('|').replaceAll('+', '\\+');
  return [...text.matchAll(new RegExp(pattern, 'gi'))].map(({ index }) =>
    text.slice(Math.max(0, index - 100), index + 60),
  );
}
