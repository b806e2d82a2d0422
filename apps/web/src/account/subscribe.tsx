import { formatAmount } from '@rainforest/client/billing/money';
import { MAX_MONTHS, subscriptionEnd } from '@rainforest/client/billing/months';
import type { Status } from '@rainforest/client/types';
import { useIsFetching, useMutation } from '@tanstack/react-query';
import { RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { keyring } from '../keys/connection.ts';
import { count, formatDate } from '../library/format.ts';
import { queryClient } from '../library/queries.ts';
import { STATUS } from '../people/members-only.tsx';
import { Button, ButtonLink } from '../ui/button.tsx';
import { FactList, Row } from '../ui/layout.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Stepper } from '../ui/stepper.tsx';
import styles from './subscribe.module.css';

const reloadStatus = (): Promise<void> => queryClient.invalidateQueries({ queryKey: STATUS });

export function Subscribe({
  status,
  onSubscribed,
}: {
  status: Status;
  onSubscribed?: () => unknown;
}): ReactNode {
  const [months, setMonths] = useState(1);
  const pay = useMutation({
    mutationFn: async () => (await keyring()).subscribe(months),
    onSuccess: async (paid) => {
      await queryClient.cancelQueries({ queryKey: STATUS });
      queryClient.setQueryData(STATUS, paid);
      await onSubscribed?.();
    },
    onError: reloadStatus,
  });
  const { library, balance, nextMonth, subscribed } = status;
  const total = library.price * months;
  const money = (amount: number): string => formatAmount(amount, library.currency);

  // The button goes with the payment, so a second press cannot buy a second month.
  if (pay.isSuccess) {
    return (
      <>
        <Notice tone="success" title="Thank you">
          You can read every book until {formatDate(subscriptionEnd(library, pay.data.paidThrough))}.
        </Notice>
        <Row>
          <ButtonLink href="/" variant="primary">
            Find a book
          </ButtonLink>
          <Button onPress={pay.reset}>Add more months</Button>
        </Row>
      </>
    );
  }
  return (
    <>
      <div className={styles.months}>
        <Stepper label="Months" min={1} max={MAX_MONTHS} value={months} onChange={setMonths} />
        <p>at {money(library.price)} each</p>
      </div>
      <FactList
        facts={{
          'Read until': formatDate(subscriptionEnd(library, nextMonth + months - 1)),
          Total: money(total),
          'Your balance': money(balance),
        }}
      />
      {!subscribed && nextMonth > status.month && <Notice>The rest of the running month is free.</Notice>}
      {total > balance && <Shortfall missing={money(total - balance)} account={status.account} />}
      <ErrorNotice error={pay.error} />
      <Button
        variant="primary"
        isDisabled={total > balance}
        isPending={pay.isPending}
        onPress={() => {
          pay.mutate();
        }}
      >
        {pay.isPending
          ? 'Paying…'
          : `${subscribed ? 'Extend by' : 'Subscribe for'} ${count(months, 'month')}`}
      </Button>
    </>
  );
}

function Shortfall({ missing, account }: { missing: string; account: string }): ReactNode {
  const isChecking = useIsFetching({ queryKey: STATUS }) > 0;
  return (
    <Notice tone="warning" title={`You need ${missing} more`}>
      <p>
        Pay it in at the library’s desk, and give your account number:{' '}
        <strong className={styles.number}>{account}</strong>.
      </p>
      <Button
        variant="quiet"
        icon={RotateCw}
        className={styles.check}
        isPending={isChecking}
        onPress={() => void reloadStatus()}
      >
        Check my balance again
      </Button>
    </Notice>
  );
}
