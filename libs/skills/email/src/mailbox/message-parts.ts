import type { MessageEnvelopeObject, MessageStructureObject } from 'imapflow';

export interface Part {
  /** The IMAP section, such as `1.2`. */
  readonly section: string;
  readonly node: MessageStructureObject;
}

export interface MessageParts {
  /** What a reader sees, in order. An enclosed message is announced by its envelope. */
  readonly shown: (Part | { readonly enclosed: MessageEnvelopeObject })[];
  readonly attachments: Part[];
}

const READABLE =
  /^(?:text\/(?:plain|html|markdown|enriched)|message\/(?:global-)?(?:delivery-status|disposition-notification))$/;

export function filenameOf({ dispositionParameters, parameters }: MessageStructureObject) {
  return dispositionParameters?.filename ?? parameters?.name;
}

/** Sorts a MIME tree into what is read and what is attached. */
export function messageParts(
  node: MessageStructureObject,
  section = node.part ?? '1',
): MessageParts {
  if (node.type.startsWith('multipart/')) {
    const children = (node.childNodes ?? []).map((child) => messageParts(child));
    return {
      shown:
        node.type === 'multipart/alternative'
          ? bestAlternative(children)
          : children.flatMap(({ shown }) => shown),
      attachments: children.flatMap(({ attachments }) => attachments),
    };
  }
  const part = { section, node };
  const [inner] = node.childNodes ?? [];
  if (inner) {
    const { shown, attachments } = messageParts(inner, `${section}.1`);
    return {
      shown: [{ enclosed: node.envelope ?? {} }, ...shown],
      attachments: [part, ...attachments],
    };
  }
  const readable = READABLE.test(node.type) && node.disposition !== 'attachment';
  // Some programs name the body, and others put a named text file inline: it counts as both.
  return {
    shown: readable ? [part] : [],
    attachments: readable && filenameOf(node) === undefined ? [] : [part],
  };
}

/** The first, which is the plainest, unless it is empty, as many bulk senders leave it. */
function bestAlternative(children: readonly MessageParts[]): MessageParts['shown'] {
  const BLANK_BYTES = 4;
  const hasText = ({ shown }: MessageParts) =>
    shown.some((part) => 'node' in part && (part.node.size ?? 0) > BLANK_BYTES);
  return (children.find(hasText) ?? children[0])?.shown ?? [];
}
