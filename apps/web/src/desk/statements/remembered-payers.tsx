import type { RememberedPayers as Remembered } from '@rainforest/client';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card } from '../../ui/layout.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { MemberLink, nameOf } from '../members/member-link.tsx';
import { ask, useDeskQuery } from '../queries.ts';
import { Table, type TableColumn } from '../table.tsx';

/** Shows nothing until a payer is remembered. */
export function RememberedPayers(): ReactNode {
  const { data = [] } = useDeskQuery(['payers'], (desk) => desk.statements.payers());
  const [forgetting, setForgetting] = useState<Remembered>();
  const close = (): void => {
    setForgetting(undefined);
  };
  const columns: TableColumn<Remembered>[] = [
    { title: 'Member', cell: (member) => <MemberLink {...member} /> },
    { title: 'Payers', kind: 'number', cell: ({ payers }) => payers },
    {
      title: 'Actions',
      kind: 'actions',
      cell: (member) => (
        <Button
          variant="quiet"
          aria-label={`Forget the payers of ${nameOf(member)}`}
          onPress={() => {
            setForgetting(member);
          }}
        >
          Forget
        </Button>
      ),
    },
  ];
  if (data.length === 0) return null;
  return (
    <Card title="Remembered payers" intro="Their payments go to these members even if they name no account.">
      <Table label="Remembered payers" columns={columns} rows={data} keyOf={({ account }) => account} />
      {forgetting && (
        <ActionDialog
          title="Forget these payers?"
          confirm="Forget them"
          act={() => ask((desk) => desk.statements.forgetPayers(forgetting.account))}
          onDone={close}
          onCancel={close}
        >
          <p>
            A payment for <bdi>{nameOf(forgetting)}</bdi> will again have to name the account. What was
            credited stays.
          </p>
        </ActionDialog>
      )}
    </Card>
  );
}
