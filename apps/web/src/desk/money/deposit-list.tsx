import type { RecordedDeposit } from '@rainforest/client';
import type { ReactNode } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { Badge, FactList, Hint } from '../../ui/layout.tsx';
import { useStaffStatus } from '../desk.tsx';
import { MemberLink } from '../members/member-link.tsx';
import { Paged } from '../paged.tsx';
import { useDeposits } from '../queries.ts';
import { Table, type TableColumn } from '../table.tsx';
import { VoidButton } from './void-button.tsx';
import { worthOf } from './worth.ts';

const STATES = { unspent: 'Unspent', spent: 'Drawn on', void: 'Voided' };

/** Everyone's, unless it is given an account. */
export function DepositList({ account }: { account?: string }): ReactNode {
  const { library } = useStaffStatus();
  const query = useDeposits();
  const member: TableColumn<RecordedDeposit> = {
    title: 'Member',
    cell: (deposit) => <MemberLink {...deposit} />,
  };
  const columns: TableColumn<RecordedDeposit>[] = [
    ...(account ? [] : [member]),
    { title: 'Recorded', kind: 'minor', cell: ({ issuedAt }) => formatDate(issuedAt) },
    {
      title: 'Reference',
      kind: 'minor',
      cell: ({ reference, byCard }) =>
        byCard ? `By card, ${reference}` : reference && <bdi>{reference}</bdi>,
    },
    { title: 'Amount', kind: 'number', cell: (deposit) => worthOf(deposit, library) },
    {
      title: 'State',
      cell: ({ state, months }) => (
        <Badge tone={state === 'unspent' ? 'good' : 'plain'}>
          {months > 0 && state !== 'void' ? `Bought ${count(months, 'month')}` : STATES[state]}
        </Badge>
      ),
    },
    {
      title: 'Actions',
      kind: 'actions',
      cell: (deposit) => (
        <VoidButton item={deposit} noun="deposit">
          <FactList
            facts={{
              Member: <bdi>{deposit.name || deposit.account}</bdi>,
              Amount: worthOf(deposit, library),
              Recorded: formatDate(deposit.issuedAt),
              Reference: deposit.reference || null,
            }}
          />
          <p>
            {deposit.months > 0
              ? 'They lose its months that have not passed, and what went to their balance'
              : 'It leaves their balance for good'}
            {deposit.reference && ', and its reference cannot be used again'}.
          </p>
        </VoidButton>
      ),
    },
  ];
  return (
    <Paged query={query} label="Reading the deposits…">
      {(all) => {
        const rows = all.filter((deposit) => !account || deposit.account === account);
        if (rows.length > 0)
          return <Table label="Deposits" columns={columns} rows={rows} keyOf={({ id }) => id} />;
        return (
          <Hint>
            {query.hasNextPage ? `None among the library’s latest ${all.length}.` : 'No deposits yet.'}
          </Hint>
        );
      }}
    </Paged>
  );
}
