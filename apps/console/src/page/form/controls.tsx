import { size } from '../format.js';
import type { Draft, DraftOf } from './draft.js';
import type { ControlAttributes, Editing } from './field.js';
import { readScalar } from './scalar-text.js';

type Props<Kind extends Draft['kind']> = Editing<DraftOf<Kind>> & {
  readonly attributes: ControlAttributes;
};

const shown = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
const lineCount = (text: string, least: number) =>
  Math.min(24, Math.max(least, text.split('\n').length));

// Not date pickers, which give a half-typed date as no date at all.
const formatHints = new Map<string | undefined, string>([
  ['date', 'YYYY-MM-DD'],
  ['date-time', 'YYYY-MM-DDThh:mm:ssZ'],
]);

/** A schema that allows this much expects more than a line. */
const LONG_TEXT = 20_000;

export function TextControl(props: Props<'text' | 'number' | 'scalar'>) {
  const { shape, draft, path, attributes, onChange } = props;
  const { kind, text = '' } = draft;
  const { default: usual, format, maxLength = 0, writeOnly } = shape.schema;
  const shared = {
    ...attributes,
    value: text,
    placeholder: usual === undefined ? formatHints.get(format) : shown(usual),
    spellcheck: false,
    autocomplete: 'off',
    autocapitalize: 'off' as const,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onChange({ kind, text: currentTarget.value || undefined }),
  };
  if (kind === 'scalar') {
    const value = readScalar(text);
    return (
      <div class="typed">
        <input
          {...shared}
          title='Numbers, true, false and null are read as such, unless in "quotes".'
        />
        {text && <span class="hint">{value === null ? 'null' : typeof value}</span>}
      </div>
    );
  }
  if (writeOnly ?? (format === 'password' || path.at(-1) === 'password'))
    return <input {...shared} type="password" autocomplete="new-password" />;

  if (kind === 'number') return <input {...shared} class="short" />;
  // Even a short text can have line breaks, which an <input> would drop when they are pasted.
  const isLong = maxLength >= LONG_TEXT;
  return (
    <textarea {...shared} class={isLong ? 'long' : 'line'} rows={lineCount(text, isLong ? 3 : 1)} />
  );
}

export function JsonControl({ draft, attributes, onChange }: Props<'json'>) {
  return (
    <textarea
      {...attributes}
      class="mono"
      rows={lineCount(draft.text, 2)}
      placeholder="JSON"
      spellcheck={false}
      value={draft.text}
      onInput={({ currentTarget }) => onChange({ ...draft, text: currentTarget.value })}
    />
  );
}

export function ChoiceControl({ shape, draft, required, attributes, onChange }: Props<'choice'>) {
  const options = shape.kind === 'choice' ? shape.options : [];
  const usual = shape.schema.default;
  return (
    <select
      {...attributes}
      value={options.indexOf(draft.value)}
      onChange={({ currentTarget }) =>
        onChange({ kind: 'choice', value: options[Number(currentTarget.value)] })
      }
    >
      <option value={-1}>
        {required ? 'Choose…' : usual === undefined ? 'Not set' : `Default (${shown(usual)})`}
      </option>
      {options.map((option, index) => (
        <option value={index}>{shown(option)}</option>
      ))}
    </select>
  );
}

export function UploadControl({ shape, draft, attributes, onChange }: Props<'upload'>) {
  const { file, encoding = '' } = draft;
  return (
    <>
      <div class="drop">
        <input
          {...attributes}
          type="file"
          title=""
          onChange={({ currentTarget }) => onChange({ ...draft, file: currentTarget.files?.[0] })}
        />
        <strong>{file?.name ?? 'Choose a file'}</strong>
        <span class="hint">{file ? size(file.size) : 'or drop it here'}</span>
      </div>
      {shape.kind === 'upload' && shape.hasEncoding && (
        <input
          aria-label={`Encoding of ${attributes['aria-label']}`}
          placeholder="Encoding, if not UTF-8"
          value={encoding}
          onInput={({ currentTarget }) =>
            onChange({ ...draft, encoding: currentTarget.value || undefined })
          }
        />
      )}
    </>
  );
}
