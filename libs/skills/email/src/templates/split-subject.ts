const FRONT_MATTER = /^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
// YAML lets a value go on in indented lines, after an optional > or |.
const SUBJECT = /^([ \t]*)subject[ \t]*[:：](?: *[>|][+-]? *$)?(.*(?:\n\1[ \t].*)*)/im;

/** The subject is the first line, `Subject: …`, or a line of the front matter. */
export function splitSubject(source: string): { subject: string; body: string } | undefined {
  const text = source.replace(/\r\n?/g, '\n').trimStart();
  const head = FRONT_MATTER.exec(text)?.[0] ?? text.split('\n', 1).join('');
  const subject = SUBJECT.exec(head)?.[2]?.replace(/\n\s+/g, ' ').trim();
  if (!subject) return undefined;
  return {
    subject: unquote(subject),
    body: text.slice(head.length).replace(/^(?:[ \t]*\n)+/, ''),
  };
}

function unquote(text: string): string {
  if (/^'(?:[^']|'')*'$/.test(text)) return text.slice(1, -1).replaceAll("''", "'");
  return /^"(?:[^"\\]|\\.)*"$/.test(text) ? text.slice(1, -1).replace(/\\(["\\])/g, '$1') : text;
}
