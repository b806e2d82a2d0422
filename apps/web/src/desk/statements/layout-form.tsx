import type { CsvColumns, CsvLayout, CsvShape } from '@rainforest/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card, Hint, Pair, Row } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import { previewWith } from './statement-run.ts';

type Role = keyof CsvColumns | '';

const ROLES: Record<Role, string> = {
  '': 'Not needed',
  date: 'Date of booking',
  amount: 'Amount, in or out',
  credit: 'Paid in',
  debit: 'Paid out',
  direction: 'Sign, such as CR or DR',
  reference: 'Reference',
  payer: 'Payer’s name',
  payerAccount: 'Payer’s bank account',
  currency: 'Currency',
  status: 'Status, such as pending',
};

function rolesOf({ headings, layout: { columns } }: CsvShape): Role[] {
  const roles = Object.keys(columns) as (keyof CsvColumns)[];
  return headings.map((_, column) => roles.find((role) => [columns[role]].flat().includes(column)) ?? '');
}

function columnsOf(roles: Role[]): CsvColumns {
  const columns: CsvColumns = { reference: [] };
  for (const [column, role] of roles.entries()) {
    if (role === 'reference') columns.reference.push(column);
    else if (role) columns[role] = column;
  }
  return columns;
}

export function LayoutCard({ csv }: { csv: CsvShape }): ReactNode {
  return (
    <Card title="Name the columns" intro="This file’s columns are not known. Say what each holds.">
      <LayoutForm csv={csv} />
    </Card>
  );
}

export function LayoutForm({ csv, onDone }: { csv: CsvShape; onDone?: () => void }): ReactNode {
  const [roles, setRoles] = useState(() => rolesOf(csv));
  const [dateOrder, setDateOrder] = useState<string>(csv.layout.dateOrder ?? '');
  const [decimalMark, setDecimalMark] = useState<string>(csv.layout.decimalMark ?? '');
  const isWhole = roles.includes('date') && roles.includes('amount') !== roles.includes('credit');

  /** Only the reference can be in several columns. */
  function give(column: number, role: Role): void {
    setRoles(
      roles.map((had, place) => (place === column ? role : had === role && role !== 'reference' ? '' : had)),
    );
  }
  function apply(): void {
    const layout = {
      columns: columnsOf(roles),
      dateOrder: dateOrder || undefined,
      decimalMark: decimalMark || undefined,
    };
    previewWith({ layout: layout as CsvLayout, choices: {} });
    onDone?.();
  }

  return (
    <>
      <Pair>
        <Select
          label="01/02/2027 is"
          options={{ '': 'Told from the file', day: '1 February', month: '2 January' }}
          value={dateOrder}
          onChange={setDateOrder}
        />
        <Select
          label="Decimal mark"
          options={{ '': 'Told from the file', '.': 'A point, as in 6.50', ',': 'A comma, as in 6,50' }}
          value={decimalMark}
          onChange={setDecimalMark}
        />
        {csv.headings.map(({ name, example }, column) => (
          <Select
            key={column}
            label={`${name || `Column ${column + 1}`}${example && ` (${example.slice(0, 24)})`}`}
            options={ROLES}
            value={roles[column] ?? ''}
            onChange={(role) => {
              give(column, role as Role);
            }}
          />
        ))}
      </Pair>
      <Hint>
        {isWhole
          ? 'Once you credit this statement, every treasurer’s files of this kind are read in this way.'
          : 'Name the date, and either the amount or what was paid in.'}
      </Hint>
      <Row>
        <Button variant="primary" isDisabled={!isWhole} onPress={apply}>
          Show the preview
        </Button>
      </Row>
    </>
  );
}
