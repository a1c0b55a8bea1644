import type { ComponentChildren } from 'preact';
import { usePortion } from './portion.js';

export interface Column<Row> {
  readonly heading: string;
  readonly cell: (row: Row) => ComponentChildren;
  readonly numeric?: boolean;
}

interface Props<Row> {
  readonly label: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
}

export function Table<Row>({ label, columns, rows }: Props<Row>) {
  const { shown, more } = usePortion(rows, 100);
  const classOf = ({ numeric }: Column<Row>) => (numeric ? 'numeric' : undefined);
  return (
    // It can scroll, so the keyboard must reach it.
    <div class="table" tabIndex={0}>
      <table aria-label={label}>
        <thead hidden={columns.every(({ heading }) => !heading)}>
          <tr>
            {columns.map((column) =>
              column.heading ? <th class={classOf(column)}>{column.heading}</th> : <td />,
            )}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr>
              {columns.map((column) => (
                <td class={classOf(column)}>{column.cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}
