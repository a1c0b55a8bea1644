import { SkillError } from '@agent-skills/contracts';
import type { OutgoingMessage } from '../delivery/transport.js';
import { findUids } from './find-uids.js';
import type { ImapSession } from './imap-session.js';

/** Some providers file a copy themselves, so it looks before it adds one. */
export async function copyOnce(
  session: ImapSession,
  { messageId, raw }: OutgoingMessage,
  folder: string,
): Promise<void> {
  const { client } = session;
  const path = (await session.findFolder(folder)) ?? (await client.mailboxCreate(folder)).path;
  await session.examine(path);
  if ((await findUids(client, { header: { 'message-id': messageId } })).length > 0) return;
  // imapflow drops the flags that the open folder does not allow, and a read-only one allows none.
  await client.mailboxClose();
  if (!(await client.append(path, await raw(), ['\\Seen'])))
    throw new SkillError('IMAP_COMMAND_FAILED', `The server refused the copy to ${path}.`);
}
