export const contentTypes = ['text/plain', 'text/markdown', 'text/html'] as const;
export type ContentType = (typeof contentTypes)[number];

export const LONGEST_CONTENT = 2_000_000;

export interface Body {
  readonly text: string;
  readonly html?: string;
}

export interface Conversion {
  /** `received` is HTML from anyone, of which only the text is wanted. */
  readonly kind: 'text/markdown' | 'text/html' | 'received';
  readonly content: string;
}
