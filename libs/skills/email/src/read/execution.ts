import { SkillError, type SkillContext } from '@agent-skills/contracts';
import type { FileAccess } from '@agent-skills/kit/files';
import { sliceText } from '@agent-skills/kit/slices';
import type { Converter } from '../content/converter.js';
import type { ImapSession } from '../mailbox/imap-session.js';
import { HEAD_QUERY, messageHead } from '../mailbox/message-head.js';
import { parseLocator } from '../mailbox/message-locator.js';
import { messageParts } from '../mailbox/message-parts.js';
import { describeAttachment, findAttachment, LISTED_ATTACHMENTS } from './attachments.js';
import type { ReadInput } from './input.js';
import { messageText, TEXT_LIMIT_NOTE, type TextOfHtml } from './message-text.js';

const LISTED_RECIPIENTS = 100;
const DOWNLOAD = { uid: true, decodeText: false, chunkSize: 2 ** 20 };

export interface Reader {
  readonly files: FileAccess;
  readonly converter: Converter;
}

export async function executeRead(
  session: ImapSession,
  { files, converter }: Reader,
  input: ReadInput,
  context: SkillContext,
) {
  const textOfHtml: TextOfHtml = async (content) =>
    (await converter.convert({ kind: 'received', content }, context)).text;
  const { message, uid, attachments } = await readMessage(session, input, textOfHtml);
  if (!input.saveAttachment) return message;
  const { attachment, path, overwrite } = input.saveAttachment;
  const { section } = findAttachment(attachments, attachment);
  const target = await files.checkWritable(path, { overwrite });
  if (context.dryRun) return { ...message, wouldSave: { path: target } };
  const { content } = await session.client.download(uid, section, DOWNLOAD);
  if (!content) throw gone(input.id);
  try {
    const commit = () => context.commit({ hint: `Check whether ${target} exists.` });
    return { ...message, saved: await files.write(path, content, { overwrite, commit }) };
  } finally {
    content.destroy();
  }
}

async function readMessage(
  session: ImapSession,
  { id, offset, maxChars }: ReadInput,
  textOfHtml: TextOfHtml,
) {
  const { folder: name, uidValidity, uid } = parseLocator(id);
  const folder = await session.examine(name);
  const fetched =
    String(folder.uidValidity) === uidValidity &&
    (await session.client.fetchOne(uid, HEAD_QUERY, { uid: true }));
  if (!fetched || !fetched.bodyStructure) throw gone(id);
  const { shown, attachments } = messageParts(fetched.bodyStructure);
  const body = await messageText(session.client, uid, shown, textOfHtml);
  if (!body) throw gone(id);

  const text = sliceText(body.text, offset, maxChars);
  const hasMore = offset + text.length < body.text.length;
  const note = [
    !body.complete && TEXT_LIMIT_NOTE,
    attachments.length > LISTED_ATTACHMENTS &&
      `Only ${LISTED_ATTACHMENTS} of ${attachments.length} attachments are listed.`,
  ]
    .filter(Boolean)
    .join(' ');
  const message = {
    ...messageHead(fetched, folder, LISTED_RECIPIENTS),
    text,
    truncated: hasMore || note !== '',
    ...(hasMore && { nextOffset: offset + text.length }),
    ...(note && { note }),
    attachments: attachments.slice(0, LISTED_ATTACHMENTS).map(describeAttachment),
  };
  return { message, uid, attachments };
}

function gone(id: string): SkillError {
  return new SkillError('MESSAGE_NOT_FOUND', `There is no message ${id}.`, {
    hint: 'It may have been moved or deleted. Find it again with email.search.',
  });
}
