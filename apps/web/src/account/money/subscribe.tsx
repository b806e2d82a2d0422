import type { Facts, Status, Subscription } from '@rainforest/client';
import { formatAmount, MAX_MONTHS, priceOf, subscriptionEnd } from '@rainforest/client/keyless';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Choices } from '../../ui/choices.tsx';
import { FactList, Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { Suspended } from '../suspended.tsx';
import { useCardTerms } from './card-queries.ts';
import { HowToPay } from './how-to-pay.tsx';
import { paidNothing, usePayment } from './use-payment.ts';
import { WaysToPay } from './ways-to-pay.tsx';
import styles from './subscribe.module.css';

interface SubscribeProps {
  status: Status;
  onSubscribed?: () => unknown;
  /** What follows the form, given the months that she has chosen. */
  children?: (months: number) => ReactNode;
}

export function Subscribe({ status, onSubscribed, children }: SubscribeProps): ReactNode {
  const [months, setMonths] = useState(1);
  const pay = usePayment(status, onSubscribed);
  const { library, balance, nextMonth, subscribed } = status;
  const total = priceOf(library, months);
  const cards = useCardTerms();
  const ways = total > 0 && (cards ?? library.bank) && (
    <WaysToPay status={status} total={total} cards={cards} />
  );
  const isShort = total > balance;
  const money = (amount: number): string => formatAmount(amount, library);

  if (status.suspended) return <Suspended account={status.account} />;
  return (
    <>
      {/* The button goes with the payment, so a second press cannot buy a second month. */}
      {pay.isSuccess ? (
        <Thanks paid={pay.data} months={pay.variables.months} onMore={pay.reset} />
      ) : (
        <>
          {library.plans.length > 0 && <Plans library={library} months={months} onChange={setMonths} />}
          <div className={styles.months}>
            <Stepper label="Months" min={1} max={MAX_MONTHS} value={months} onChange={setMonths} />
            {total === library.price * months && <p>at {money(library.price)} each</p>}
          </div>
          <FactList
            facts={{
              'Read until': formatDate(subscriptionEnd(library, nextMonth + months - 1)),
              Total: money(total),
              'Your balance': money(balance),
            }}
          />
          {!subscribed && nextMonth > status.month && <Notice>The rest of the running month is free.</Notice>}
          {isShort && ways}
          {isShort && !ways && (
            <Notice
              tone={subscribed ? 'info' : 'warning'}
              title={`You need ${money(total - balance)} more${subscribed ? ' to extend' : ''}`}
            >
              <HowToPay status={status} />
            </Notice>
          )}
          <ErrorNotice error={pay.error} />
          {!(isShort && ways) && (
            <Button
              variant="primary"
              isDisabled={isShort}
              isPending={pay.isPending}
              onPress={() => {
                pay.mutate({ months, maxPrice: total });
              }}
            >
              {pay.isPending
                ? 'Paying…'
                : `${subscribed ? 'Extend by' : 'Subscribe for'} ${count(months, 'month')}`}
            </Button>
          )}
          {!isShort && ways && (
            <details className={styles.otherWays}>
              <summary>Pay without using your balance</summary>
              {ways}
            </details>
          )}
        </>
      )}
      {children?.(months)}
    </>
  );
}

function Plans({
  library,
  months,
  onChange,
}: {
  library: Facts;
  months: number;
  onChange: (months: number) => void;
}): ReactNode {
  const lengths = [...new Set([1, ...library.plans.map((plan) => plan.months)])].sort((a, b) => a - b);
  const choices = lengths.map((length) => {
    const price = priceOf(library, length);
    const saving = library.price * length - price;
    return {
      value: String(length),
      title: count(length, 'month'),
      detail: formatAmount(price, library) + (saving > 0 ? `, saves ${formatAmount(saving, library)}` : ''),
    };
  });
  return (
    <Choices
      label="Plan"
      choices={choices}
      value={lengths.includes(months) ? String(months) : null}
      onChange={(chosen) => {
        onChange(Number(chosen));
      }}
    />
  );
}

function wordsFor(paid: Subscription, months: number): { title: string; cause?: string } {
  if (paid.repeated) return { title: 'Your earlier payment went through', cause: 'Nothing more was paid. ' };
  if (paid.monthsBought === months) return { title: 'Thank you' };
  return {
    title: paidNothing(paid) ? 'Nothing was paid' : `You paid for ${count(paid.monthsBought, 'month')} only`,
    cause: 'Your account got more months elsewhere after this page had loaded. ',
  };
}

function Thanks({
  paid,
  months,
  onMore,
}: {
  paid: Subscription;
  months: number;
  onMore: () => void;
}): ReactNode {
  // The button that had the focus is gone.
  const thanks = useRef<HTMLElement>(null);
  useEffect(() => thanks.current?.focus(), []);
  const { title, cause } = wordsFor(paid, months);
  return (
    <>
      <section ref={thanks} tabIndex={-1}>
        <Notice tone={paidNothing(paid) ? 'warning' : 'success'} title={title}>
          {cause}
          You can read every book until {formatDate(subscriptionEnd(paid.library, paid.paidThrough))}.
        </Notice>
      </section>
      <Row>
        <ButtonLink href="/catalogue/" variant="primary">
          Find a book
        </ButtonLink>
        <Button onPress={onMore}>Add more months</Button>
      </Row>
    </>
  );
}
