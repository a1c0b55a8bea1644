/** What a model provider accepts in a tool's schema. */
export interface Dialect {
  /** Every object is closed and every value typed, as strict modes demand. */
  readonly closed: boolean;
  /** Every field is required, so a model sends null for one that it would leave out. */
  readonly allRequired: boolean;
  readonly recursion: boolean;
  /** Matches each character that a field's name may not have. */
  readonly badNameCharacters?: RegExp;
  /** Whether it takes this constraint. One that it does not is put in the description. */
  readonly takes: (keyword: string, value: unknown) => boolean;
}

const NUMBER_BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'];
const FORMATS = [
  'date-time',
  'time',
  'date',
  'duration',
  'email',
  'hostname',
  'ipv4',
  'ipv6',
  'uuid',
];

const open = { closed: false, allRequired: false, recursion: true, takes: () => true };
const anthropicNames = /[^\w.-]/g;

export const dialects = {
  openai: open,
  openaiStrict: {
    closed: true,
    allRequired: true,
    recursion: true,
    takes: (keyword, value) =>
      [...NUMBER_BOUNDS, 'minItems', 'maxItems'].includes(keyword) ||
      (keyword === 'format' && FORMATS.includes(String(value))),
  },
  anthropic: { ...open, badNameCharacters: anthropicNames },
  anthropicStrict: {
    closed: true,
    allRequired: false,
    recursion: false,
    badNameCharacters: anthropicNames,
    takes: (keyword, value) =>
      (keyword === 'minItems' && Number(value) <= 1) ||
      (keyword === 'format' && [...FORMATS, 'uri'].includes(String(value))),
  },
  // The narrowest of the open ones, so frameworks use it too, whichever provider is behind them.
  gemini: { ...open, badNameCharacters: /\W|^(?=\d)/g },
} satisfies Record<string, Dialect>;
