import type { Status } from '@rainforest/client';
import { formatAmount, priceOf, subscriptionEnd } from '@rainforest/client/keyless';
import { type ReactNode, useEffect } from 'react';
import type { Renewal } from '../../session/device/database.ts';
import { count, formatDate } from '../../session/library/format.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { ErrorMessage } from '../../ui/error-message.tsx';
import { Notice } from '../../ui/notice.tsx';
import { needsRenewing } from '../standing.ts';
import { useCardTerms, useCardSubscription } from './card-queries.ts';
import { HowToPay } from './how-to-pay.tsx';
import { paidNothing, usePayment } from './use-payment.ts';
import styles from '../notices.module.css';

interface RenewalNoticeProps {
  status: Status;
  /** What she has agreed to, if anything. */
  renewal: Renewal | undefined;
  /** The screen below has its own form for subscribing. */
  isBesideForm: boolean;
}

/** Warns her in her last ten days, and renews: at a press, or by itself within what she has agreed to. */
export function RenewalNotice({ status, renewal, isBesideForm }: RenewalNoticeProps): ReactNode {
  const pay = usePayment(status);
  const { library, balance, subscribed, paidThrough } = status;
  const { months = 1, maxPrice = -1 } = renewal ?? {};
  const price = priceOf(library, months);
  const isDue = needsRenewing(status);
  const takesPayments = useCardTerms(isDue) ?? library.bank;
  const monthly = useCardSubscription(isDue).data;
  const cardRenews = subscribed && monthly?.overdue === false && monthly.amount >= library.price;
  const renewsItself = isDue && price <= maxPrice && price <= balance;
  const money = (amount: number): string => formatAmount(amount, library);

  const { mutate } = pay;
  useEffect(() => {
    if (renewsItself) mutate({ months, maxPrice });
  }, [renewsItself, paidThrough, months, maxPrice, mutate]);

  if (!isDue) {
    return (
      pay.isSuccess && (
        <Notice
          tone="success"
          title={
            paidNothing(pay.data)
              ? 'Your subscription was extended elsewhere'
              : 'Your subscription is renewed'
          }
        >
          You can read until {formatDate(subscriptionEnd(library, paidThrough))}. Your balance is{' '}
          {money(balance)}.
        </Notice>
      )
    );
  }
  if (cardRenews && !renewsItself) return null;
  // Someone who has let it lapse is not nagged, and is told when she opens a book.
  if (!renewal && (!subscribed || isBesideForm)) return null;
  return (
    <Notice tone="warning" title={headline(status)}>
      {renewal && price > maxPrice && (
        <p>
          It did not renew by itself: the price is now {money(price)}, and you agreed to {money(maxPrice)}.
        </p>
      )}
      {pay.error && (
        <p role="alert">
          <ErrorMessage error={pay.error} />
        </p>
      )}
      {price > balance && (
        <p>
          Renewing costs {money(price)}, so you need {money(price - balance)} more.
        </p>
      )}
      {price > balance &&
        !isBesideForm &&
        (takesPayments ? (
          <ButtonLink href="/account/" variant="primary" className={styles.action}>
            See how to pay
          </ButtonLink>
        ) : (
          <HowToPay status={status} />
        ))}
      {price <= balance && (
        <Button
          variant="primary"
          className={styles.action}
          isPending={pay.isPending}
          onPress={() => {
            mutate({ months, maxPrice: price });
          }}
        >
          {pay.isPending ? 'Renewing…' : `Renew ${count(months, 'month')} for ${money(price)}`}
        </Button>
      )}
    </Notice>
  );
}

function headline({ subscribed, library: { dueAt } }: Status): string {
  if (!subscribed) return 'Your subscription has ended';
  // A late rotation locks nobody out, so the date may have passed.
  return Date.parse(dueAt) < Date.now()
    ? 'Your subscription ends any day now'
    : `Your subscription ends on ${formatDate(dueAt)}`;
}
