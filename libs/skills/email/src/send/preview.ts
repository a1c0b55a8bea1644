import { sliceText } from '@agent-skills/kit/slices';
import { displayAddress } from '../addresses/display-address.js';
import type { Address } from '../addresses/parse-addresses.js';
import type { Draft } from './draft.js';
import type { SendPreview } from './output.js';

const LONGEST_PREVIEW = 50_000;

export function previewOf(draft: Draft): SendPreview {
  const { subject, text, html, inReplyTo } = draft;
  const show = ({ name, written }: Address) => displayAddress(name, written);
  return {
    from: show(draft.from),
    to: draft.to.map(show),
    cc: draft.cc.map(show),
    bcc: draft.bcc.map(show),
    replyTo: draft.replyTo.map(show),
    subject,
    ...(inReplyTo && { inReplyTo }),
    text: sliceText(text, 0, LONGEST_PREVIEW),
    ...(html && { html: sliceText(html, 0, LONGEST_PREVIEW) }),
    truncated: Math.max(text.length, html?.length ?? 0) > LONGEST_PREVIEW,
    attachments: draft.attachments.map(({ content, ...rest }) => ({
      ...rest,
      size: content.length,
    })),
  };
}
