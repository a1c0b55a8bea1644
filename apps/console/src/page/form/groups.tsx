import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { plural } from '../format.js';
import { toDraft, type DraftOf, type FieldDraft } from './draft.js';
import { Field, type Editing } from './field.js';
import type { Shape } from './shape.js';

export function ObjectGroup(props: Editing<DraftOf<'object'>>) {
  const { shape, draft, path, required, problems, onChange } = props;
  const { fields } = draft;
  const isRoot = path.length === 0;
  const folded = fields?.filter(({ prominent }) => !prominent) ?? [];
  const fold = useRef<HTMLDetailsElement>(null);

  useLayoutEffect(() => {
    if (fold.current?.querySelector('.field-problem')) fold.current.open = true;
  }, [problems]);

  const show = (field: FieldDraft) => (
    <Field
      key={field.name}
      label={field.name}
      shape={field.shape}
      draft={field.value}
      path={[...path, field.name]}
      required={field.required}
      problems={problems}
      onChange={(value) =>
        onChange({
          kind: 'object',
          fields: fields?.map((one) => (one === field ? { ...one, value } : one)),
        })
      }
    />
  );

  return (
    <div class={isRoot ? 'fields' : 'fields nested'}>
      {fields?.filter(({ prominent }) => prominent).map(show)}
      {isRoot && fields?.length === 0 && <p class="hint">This skill takes no input.</p>}
      {folded.length > 0 && (
        <details ref={fold}>
          <summary>{plural(folded.length, 'more field')}</summary>
          <div class="fields">{folded.map(show)}</div>
        </details>
      )}
      {!required && (
        <button
          type="button"
          class="small add"
          onClick={() => onChange(toDraft(shape, undefined, !fields))}
        >
          {fields ? 'Remove' : 'Add'} <span class="unseen">{path.join('.')}</span>
        </button>
      )}
    </div>
  );
}

const itemShape = (shape: Shape) =>
  shape.kind === 'list' || shape.kind === 'map' ? shape.item() : shape;

/** An optional list that loses its last item is left out. */
const without = <Item,>(items: readonly Item[], index: number, required: boolean) =>
  items.length === 1 && !required ? undefined : items.toSpliced(index, 1);

export function ListGroup(props: Editing<DraftOf<'list'>>) {
  const { draft, path, required, problems, onChange } = props;
  const items = draft.items ?? [];
  const shape = itemShape(props.shape);
  return (
    <Rows
      name={path.join('.')}
      isFull={items.length >= (props.shape.schema.maxItems ?? Infinity)}
      onAdd={() => onChange({ kind: 'list', items: [...items, toDraft(shape, undefined, true)] })}
      onRemove={(index) => onChange({ kind: 'list', items: without(items, index, required) })}
      rows={items.map((item, index) => (
        <Field
          shape={shape}
          draft={item}
          path={[...path, index]}
          required
          problems={problems}
          onChange={(value) => onChange({ kind: 'list', items: items.with(index, value) })}
        />
      ))}
    />
  );
}

export function MapGroup(props: Editing<DraftOf<'map'>>) {
  const { draft, path, required, problems, onChange } = props;
  const entries = draft.entries ?? [];
  const shape = itemShape(props.shape);
  const blank = () => ({ key: '', value: toDraft(shape, undefined, true) });
  return (
    <Rows
      name={path.join('.')}
      onAdd={() => onChange({ kind: 'map', entries: [...entries, blank()] })}
      onRemove={(index) => onChange({ kind: 'map', entries: without(entries, index, required) })}
      rows={entries.map((entry, index) => {
        const change = (part: Partial<typeof entry>) =>
          onChange({ kind: 'map', entries: entries.with(index, { ...entry, ...part }) });
        return (
          <>
            <input
              class="entry-name mono"
              aria-label={`Name ${index + 1} in ${path.join('.') || 'the input'}`}
              placeholder="name"
              autocapitalize="off"
              value={entry.key}
              onInput={({ currentTarget }) => change({ key: currentTarget.value })}
            />
            <Field
              shape={shape}
              draft={entry.value}
              path={[...path, entry.key]}
              required
              problems={problems}
              onChange={(value) => change({ value })}
            />
          </>
        );
      })}
    />
  );
}

interface RowsProps {
  readonly name: string;
  readonly rows: readonly JSX.Element[];
  readonly isFull?: boolean;
  readonly onAdd: () => void;
  readonly onRemove: (index: number) => void;
}

function Rows({ name, rows, isFull, onAdd, onRemove }: RowsProps) {
  const add = useRef<HTMLButtonElement>(null);
  const added = useRef(false);
  useLayoutEffect(() => {
    if (added.current)
      add.current?.previousElementSibling
        ?.querySelector<HTMLElement>('input, textarea, select')
        ?.focus();
    added.current = false;
  });
  return (
    <div class="items">
      {rows.map((row, index) => (
        <div key={index} class="item">
          {row}
          <button
            type="button"
            class="quiet icon"
            aria-label={`Remove item ${index + 1} of ${name}`}
            onClick={() => {
              onRemove(index);
              setTimeout(() => add.current?.focus());
            }}
          >
            ×
          </button>
        </div>
      ))}
      <button
        key="add"
        ref={add}
        type="button"
        class="small add"
        aria-label={`Add to ${name}`}
        hidden={isFull}
        onClick={() => {
          added.current = true;
          onAdd();
        }}
      >
        Add
      </button>
    </div>
  );
}
