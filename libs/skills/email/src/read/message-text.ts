import { buffer } from 'node:stream/consumers';
import { decodeText } from '@agent-skills/kit/text';
import type { ImapFlow, MessageEnvelopeObject } from 'imapflow';
import { displayAddress } from '../addresses/display-address.js';
import type { MessageParts } from '../mailbox/message-parts.js';

const MOST_BYTES = 4 * 2 ** 20;
const MOST_PARTS = 100;
export const TEXT_LIMIT_NOTE = `The text stops at ${MOST_BYTES} bytes or ${MOST_PARTS} parts.`;

export type TextOfHtml = (html: string) => Promise<string>;

/** Fetches the readable parts, and none of the attachments. It is `undefined` if the message is gone. */
export async function messageText(
  client: ImapFlow,
  uid: number,
  shown: MessageParts['shown'],
  textOfHtml: TextOfHtml,
): Promise<{ text: string; complete: boolean } | undefined> {
  const pieces: string[] = [];
  let maxBytes = MOST_BYTES;
  for (const part of shown.slice(0, MOST_PARTS)) {
    if (maxBytes <= 0) break;
    if ('enclosed' in part) {
      pieces.push(enclosedHead(part.enclosed));
    } else if (part.node.size !== 0) {
      // imapflow undoes the transfer encoding and flowed lines, and turns the charset into UTF-8.
      const { content } = await client.download(uid, part.section, {
        uid: true,
        maxBytes,
        chunkSize: 2 ** 20,
      });
      if (!content) return undefined;
      const bytes = await buffer(content);
      maxBytes -= bytes.length;
      const text = mendLatin1(bytes.toString()).replace(/\r\n?/g, '\n');
      pieces.push(part.node.type === 'text/html' ? await textOfHtml(text) : text.trimEnd());
    }
  }
  return {
    text: pieces.filter(Boolean).join('\n\n'),
    complete: maxBytes > 0 && shown.length <= MOST_PARTS,
  };
}

/** Mail that says ISO-8859-1 means windows-1252, which has € and quotes in place of controls. */
function mendLatin1(text: string): string {
  return text.replace(/[\x80-\x9f]+/g, (controls) =>
    decodeText(Buffer.from(controls, 'latin1'), { encoding: 'windows-1252' }),
  );
}

function enclosedHead({ from = [], subject = '' }: MessageEnvelopeObject): string {
  const senders = from.map(({ name = '', address = '' }) => displayAddress(name, address));
  return `--- Enclosed message ---\nFrom: ${senders.join(', ')}\nSubject: ${subject}`;
}
