import type { BankDetails, CardTerms, Status } from '@rainforest/client';
import { formatAmount, purchaseFor } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import { CalendarSync, CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { count } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { FactList, Hint, Row, Stack } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { useCardSubscription } from './card-queries.ts';
import { CheckBalance, HowToPay } from './how-to-pay.tsx';
import { transferCode } from './transfer-code.ts';
import styles from './ways-to-pay.module.css';

interface Bill {
  status: Status;
  amount: number;
}

/** For a library that takes cards or transfers. `total` is the price of the months that she has chosen. */
export function WaysToPay({
  status,
  total,
  cards,
}: {
  status: Status;
  total: number;
  cards: CardTerms | null;
}): ReactNode {
  const { library, balance } = status;
  // A payment buys months from its own amount alone, so her balance is no help to it.
  const amount = library.paymentsBuyMonths || balance >= total ? total : total - balance;
  const months = library.paymentsBuyMonths ? purchaseFor(amount, library).months : 0;
  return (
    <Stack>
      <Hint>
        {months > 0
          ? `A payment of ${formatAmount(amount, library)} buys ${count(months, 'month')} as soon as the library has it.`
          : 'What you pay goes to your balance. Once it is there, subscribe here.'}
      </Hint>
      {cards && <ByCard status={status} amount={amount} terms={cards} />}
      {library.bank && <ByTransfer status={status} amount={amount} bank={library.bank} />}
      {library.howToPay ? (
        <Way title="In another way">
          <div>
            <HowToPay status={status} />
          </div>
        </Way>
      ) : (
        library.bank && (
          <Row>
            <CheckBalance />
          </Row>
        )
      )}
    </Stack>
  );
}

function Way({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className={styles.way}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

function ByCard({ status: { library }, amount, terms }: Bill & { terms: CardTerms }): ReactNode {
  const offersMonthly = useCardSubscription().data === null && terms.monthly;
  const checkout = useMutation({
    async mutationFn(order: { amount: number } | { monthly: true }) {
      // Never the page that she is on, whose address may name a book.
      const { url } = await (
        await keyring()
      ).cards.checkout({ ...order, returnTo: `${location.origin}/account/` });
      location.assign(url);
    },
  });
  const isMonthly = checkout.isPending && 'monthly' in checkout.variables;
  const isOnce = checkout.isPending && !isMonthly;
  return (
    <Way title="By card">
      {terms.testMode && (
        <Notice tone="warning">Cards are in test mode. Only Stripe’s test cards work.</Notice>
      )}
      <Row>
        <Button
          variant="primary"
          icon={CreditCard}
          isPending={isOnce}
          isDisabled={isMonthly}
          onPress={() => {
            checkout.mutate({ amount });
          }}
        >
          Pay {formatAmount(amount, library)} by card
        </Button>
        {offersMonthly && (
          <Button
            icon={CalendarSync}
            isPending={isMonthly}
            isDisabled={isOnce}
            onPress={() => {
              checkout.mutate({ monthly: true });
            }}
          >
            Pay monthly by card
          </Button>
        )}
      </Row>
      <ErrorNotice error={checkout.error} />
      <Hint>
        You pay on Stripe’s page, and come back here.
        {offersMonthly &&
          ` Monthly is ${formatAmount(library.price, library)} a month, until you cancel it here.`}
      </Hint>
    </Way>
  );
}

function ByTransfer({ status: { library, account }, amount, bank }: Bill & { bank: BankDetails }): ReactNode {
  const code = library.currency === 'EUR' && transferCode(bank, amount, account);
  const copyable = (text: string): ReactNode => (text ? <bdi className={styles.copyable}>{text}</bdi> : null);
  return (
    <Way title="By bank transfer">
      <FactList
        facts={{
          To: copyable(bank.holder),
          IBAN: copyable(bank.iban.replace(/.{4}(?=.)/g, '$& ')),
          BIC: copyable(bank.bic),
          Amount: formatAmount(amount, library),
          Reference: <strong>{copyable(account)}</strong>,
        }}
      />
      {bank.text && (
        <p dir="auto" className={styles.text}>
          {bank.text}
        </p>
      )}
      <div className={styles.scan}>
        {code && <QrCode text={code} label="The transfer as a QR code" />}
        <Hint>
          {code && 'Scan this with your bank’s app, or copy the details. '}
          The reference tells the library that the money is yours. It counts once the library has read its
          bank statement. A standing order works too.
        </Hint>
      </div>
    </Way>
  );
}
