'use client';

import type { Receipt, Status } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { useQuery } from '@tanstack/react-query';
import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { count, formatDate } from '../../session/library/format.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Card } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { AccountPage } from '../account-page.tsx';
import { RECEIPTS } from '../status-cache.ts';
import { ReceiptButton } from './receipt-button.tsx';
import styles from './receipts-screen.module.css';

/** A kind with no sign moves months, and no money. */
const KINDS: Record<Receipt['kind'], { label: string; sign?: '+' | '−' }> = {
  deposit: { label: 'Deposit', sign: '+' },
  gift: { label: 'Gift code', sign: '+' },
  payment: { label: 'Subscription', sign: '−' },
  refund: { label: 'Refund', sign: '−' },
  grant: { label: 'Given by the library' },
  movedIn: { label: 'Moved from another account' },
  movedOut: { label: 'Moved to another account' },
};

export function ReceiptsScreen(): ReactNode {
  return <AccountPage>{(status) => <Receipts status={status} />}</AccountPage>;
}

function Receipts({ status }: { status: Status }): ReactNode {
  const { balance, library } = status;
  const query = useQuery({ queryKey: RECEIPTS, queryFn: async () => (await keyring()).receipts() });
  return (
    <Loaded query={query} label="Decrypting your receipts…">
      {(receipts) =>
        receipts.length === 0 ? (
          <EmptyState icon={ReceiptText} title="No receipts yet">
            Deposits, gift codes and payments will be listed here.
          </EmptyState>
        ) : (
          <Card
            title="Receipts"
            intro={`Your balance is ${formatAmount(balance, library)}.`}
            className={styles.card}
          >
            <ul className={styles.receipts}>
              {receipts.map((receipt, place) => (
                <Line key={place} receipt={receipt} status={status} />
              ))}
            </ul>
          </Card>
        )
      }
    </Loaded>
  );
}

function Line({ receipt, status }: { receipt: Receipt; status: Status }): ReactNode {
  const { kind, at, amount, months, voided } = receipt;
  const { library } = status;
  const { label, sign } = KINDS[kind];
  const money = sign && `${sign}${formatAmount(amount, library)}`;
  return (
    <li>
      <span>
        {label}
        {months > 0 && `, ${count(months, 'month')}`}
        {voided && ', voided by the library'} <time dateTime={at}>{formatDate(at)}</time>
        <ReceiptButton receipt={receipt} member={status} library={library} />
      </span>{' '}
      {voided ? (
        <s>{money}</s>
      ) : (
        <strong className={sign === '+' ? styles.income : undefined}>{money}</strong>
      )}
    </li>
  );
}
