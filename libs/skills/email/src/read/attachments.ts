import { SkillError } from '@agent-skills/contracts';
import { clipped } from '../mailbox/message-head.js';
import { filenameOf, type Part } from '../mailbox/message-parts.js';

export const LISTED_ATTACHMENTS = 100;
// A line of 76 characters and its CRLF hold 57 bytes.
const BASE64_YIELD = 57 / 78;

export function describeAttachment({ section, node }: Part) {
  const { type, size = 0, encoding, id } = node;
  const filename = filenameOf(node);
  return {
    part: section,
    ...(filename && { filename: clipped(filename) }),
    contentType: clipped(type),
    size: encoding === 'base64' ? Math.round(size * BASE64_YIELD) : size,
    ...(id && { cid: clipped(id.replace(/^<|>$/g, '')) }),
  };
}

export function findAttachment(attachments: readonly Part[], wanted: string): Part {
  const named = attachments.filter(
    ({ node }) => filenameOf(node)?.normalize() === wanted.normalize(),
  );
  const found =
    attachments.find(({ section }) => section === wanted) ?? (named.length === 1 && named[0]);
  if (found) return found;
  const choices = attachments
    .slice(0, LISTED_ATTACHMENTS)
    .map(describeAttachment)
    .map(({ part, filename, contentType }) => `"${part}" (${filename ?? contentType})`);
  throw new SkillError(
    'ATTACHMENT_NOT_FOUND',
    `The message has ${named.length > 1 ? 'more than one' : 'no'} attachment ${JSON.stringify(wanted)}.`,
    {
      hint:
        choices.length > 0 ? `Name one by its part: ${choices.join(', ')}.` : 'It has none at all.',
    },
  );
}
