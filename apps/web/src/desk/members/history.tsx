import type { Denomination, Member, Receipt } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { ReceiptButton } from '../../account/money/receipt-button.tsx';
import { count, formatDate } from '../../session/library/format.ts';
import { Card, Hint } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useDeskQuery } from '../queries.ts';
import { Table } from '../table.tsx';

function describe({ kind, amount, months, voided }: Receipt, library: Denomination): string | undefined {
  const [money, time] = [formatAmount(amount, library), count(months, 'month')];
  const sentences: Partial<Record<Receipt['kind'], string>> = {
    payment: `Paid ${money} for ${time}${voided ? ', which was voided' : ''}`,
    refund: `Accepted a refund of ${money}`,
    grant: `Was granted ${time}`,
    movedIn: `Had ${time} moved from another account`,
    movedOut: `Had ${time} moved to another account`,
  };
  return sentences[kind];
}

export function History({ member }: { member: Member }): ReactNode {
  const { account } = member;
  const { library } = useStaffStatus();
  const query = useDeskQuery(['receipts', account], (desk) => desk.members.receipts(account));
  return (
    <Card title="History" intro="Gift codes that they redeem, and what they read, are not shown here.">
      <Loaded query={query} label="Reading the history…">
        {(receipts) =>
          receipts.length === 0 ? (
            <Hint>No payments, refunds or free months yet.</Hint>
          ) : (
            <Table
              label="History"
              rows={receipts}
              keyOf={(receipt) => receipts.indexOf(receipt)}
              columns={[
                { title: 'What', cell: (receipt) => describe(receipt, library) },
                { title: 'When', kind: 'minor', cell: ({ at }) => formatDate(at) },
                {
                  title: 'Receipt',
                  kind: 'actions',
                  cell: (receipt) => <ReceiptButton receipt={receipt} member={member} library={library} />,
                },
              ]}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
