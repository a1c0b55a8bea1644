import { SkillError } from '@agent-skills/contracts';
import type { MailboxObject, SearchObject } from 'imapflow';
import { findUids, newestUids } from '../mailbox/find-uids.js';
import type { ImapSession } from '../mailbox/imap-session.js';
import { HEAD_QUERY, messageHead } from '../mailbox/message-head.js';
import { formatLocator, parseLocator } from '../mailbox/message-locator.js';
import { messageParts } from '../mailbox/message-parts.js';
import type { SearchInput } from './input.js';
import type { SearchOutput } from './output.js';

const LISTED_RECIPIENTS = 5;

export async function executeSearch(
  session: ImapSession,
  input: SearchInput,
): Promise<SearchOutput> {
  const folder = await session.examine(input.folder);
  const below = input.cursor === undefined ? undefined : cursorUid(input.cursor, folder);
  const ranges = await findUids(session.client, criteriaOf(input));
  const uids = newestUids(ranges, input.limit + 1, below);
  const page = uids.slice(0, input.limit);
  const fetched =
    page.length > 0 ? await session.client.fetchAll(page, HEAD_QUERY, { uid: true }) : [];
  const messages = fetched
    // The server may add news of other messages' flags.
    .filter(({ uid, bodyStructure }) => bodyStructure && page.includes(uid))
    .sort((a, b) => b.uid - a.uid)
    .map((message) => {
      const { cc, replyTo, inReplyTo, ...summary } = messageHead(
        message,
        folder,
        LISTED_RECIPIENTS,
      );
      const parts = message.bodyStructure && messageParts(message.bodyStructure);
      return { ...summary, hasAttachments: Boolean(parts?.attachments.length) };
    });
  const last = uids.length > page.length ? page.at(-1) : undefined;
  return {
    messages,
    total: ranges.reduce((sum, [first, end]) => sum + end - first + 1, 0),
    truncated: last !== undefined,
    ...(last !== undefined && {
      nextCursor: formatLocator({
        folder: folder.path,
        uidValidity: String(folder.uidValidity),
        uid: last,
      }),
    }),
  };
}

function criteriaOf({ from, to, subject, text, since, before, unread }: SearchInput): SearchObject {
  return {
    deleted: false,
    ...(from && { from: addressIn(from) }),
    ...(to && { to: addressIn(to) }),
    ...(subject && { subject }),
    ...(text && { text }),
    ...(since && { sentSince: since }),
    ...(before && { sentBefore: before }),
    ...(unread !== undefined && { seen: !unread }),
  };
}

/** A sender copied from a result need not match the header's own quoting. */
function addressIn(text: string): string {
  return /<([^<>]+@[^<>]+)>$/.exec(text)?.[1] ?? text;
}

function cursorUid(cursor: string, { path, uidValidity }: MailboxObject): number {
  const locator = parseLocator(cursor);
  if (locator.folder === path && locator.uidValidity === String(uidValidity)) return locator.uid;
  throw new SkillError(
    'INPUT_VALIDATION_FAILED',
    `The cursor does not belong to ${path} as it is now.`,
    {
      hint: 'Repeat the folder and filters of the first page, or start again without a cursor.',
    },
  );
}
