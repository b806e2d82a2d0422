import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Row as Buttons } from '../ui/layout.tsx';
import styles from './table.module.css';

export interface TableColumn<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** A column of `actions` shows no title. */
  kind?: 'number' | 'minor' | 'actions';
}

interface TableProps<Row> {
  label: string;
  columns: TableColumn<Row>[];
  rows: Row[];
  keyOf: (row: Row) => string | number;
}

/** Where there is no room for columns, each row's cells flow under its first. */
export function Table<Row>({ label, columns, rows, keyOf }: TableProps<Row>): ReactNode {
  return (
    <div className={styles.frame}>
      <table aria-label={label} className={styles.table}>
        <thead>
          <tr>
            {columns.map(({ title, kind }) => (
              <th key={title} scope="col" data-kind={kind}>
                <span>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ title, kind, cell }) => (
                <td key={title} data-kind={kind} data-title={title}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const ROWS_AT_ONCE = 50;

/** Draws only the first rows, and more on request. */
export function LongTable<Row>({ rows, ...props }: TableProps<Row>): ReactNode {
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  return (
    <>
      {rows.length > 0 && <Table {...props} rows={rows.slice(0, shown)} />}
      {rows.length > shown && (
        <Buttons>
          <Button
            onPress={() => {
              setShown(shown + ROWS_AT_ONCE);
            }}
          >
            Show more
          </Button>
        </Buttons>
      )}
    </>
  );
}
