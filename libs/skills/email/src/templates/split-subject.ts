const FRONT_MATTER = /^---[ \t]*\n([^]*?)\n---[ \t]*(?:\n|$)/;
const SUBJECT = /^[ \t]*subject[ \t]*[:：](.*)$/im;

/** The subject is the first line, `Subject: …`, or a line of the front matter. */
export function splitSubject(source: string): { subject: string; body: string } | undefined {
  const text = source.replace(/\r\n?/g, '\n').trimStart();
  const head = FRONT_MATTER.exec(text)?.[0] ?? text.split('\n', 1).join('');
  const subject = SUBJECT.exec(head)?.[1]?.trim();
  if (!subject) return undefined;
  return {
    subject: subject.replace(/^"([^"]*)"$|^'([^']*)'$/, '$1$2'),
    body: text.slice(head.length).replace(/^(?:[ \t]*\n)+/, ''),
  };
}
