import type { ApiKey } from '@rainforest/client';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Badge, FactList, Hint } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { ask, useDeskQuery } from '../queries.ts';
import { Table, type TableColumn } from '../table.tsx';

export function ApiKeyList(): ReactNode {
  const query = useDeskQuery(['api-keys'], (desk) => desk.apiKeys.list());
  const [doomed, setDoomed] = useState<ApiKey>();
  const close = (): void => {
    setDoomed(undefined);
  };
  const columns: TableColumn<ApiKey>[] = [
    { title: 'Name', cell: ({ name }) => <bdi>{name}</bdi> },
    { title: 'Id', kind: 'minor', cell: ({ id }) => <code>{id}</code> },
    { title: 'Made', kind: 'minor', cell: ({ createdAt }) => formatDate(createdAt) },
    {
      title: 'State',
      cell: ({ revokedAt }) => (revokedAt ? <Badge>Revoked</Badge> : <Badge tone="good">Active</Badge>),
    },
    {
      title: 'Actions',
      kind: 'actions',
      cell: (key) =>
        !key.revokedAt && (
          <Button
            variant="quiet"
            onPress={() => {
              setDoomed(key);
            }}
          >
            Revoke
          </Button>
        ),
    },
  ];
  return (
    <>
      <Loaded query={query} label="Reading the API keys…">
        {(keys) =>
          keys.length === 0 ? (
            <Hint>No API keys yet.</Hint>
          ) : (
            <Table label="API keys" columns={columns} rows={keys} keyOf={({ id }) => id} />
          )
        }
      </Loaded>
      {doomed && (
        <ActionDialog
          title="Revoke this API key?"
          confirm="Revoke the key"
          isDangerous
          act={() => ask((desk) => desk.apiKeys.revoke(doomed.id))}
          onDone={close}
          onCancel={close}
        >
          <FactList facts={{ Name: <bdi>{doomed.name}</bdi>, Id: <code>{doomed.id}</code> }} />
          <p>What it stored can still be read, but never again updated. This cannot be undone.</p>
        </ActionDialog>
      )}
    </>
  );
}
