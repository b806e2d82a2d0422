'use client';

import { checkPositiveAmount, formatAmount, parseAmount } from '@rainforest/client/keyless';
import { Max } from '@rainforest/protocol/limits';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { AmountField } from '../../account/money/amount-field.tsx';
import { count } from '../../session/library/format.ts';
import { Form } from '../../ui/form.tsx';
import { Card, FactList, Pair } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { GuardedDialog } from '../committee/guarded-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useDraft } from '../drafts.tsx';
import { ask } from '../queries.ts';
import { Allowance } from './allowance.tsx';
import { GiftList } from './gift-list.tsx';
import { type Voucher, VouchersDialog } from './vouchers.tsx';

const FORM = { href: '/desk/gifts/', label: 'An order of codes' };
const BLANK = { worth: '', codes: 1 };

export function GiftsScreen(): ReactNode {
  const { library } = useStaffStatus();
  const [{ worth, codes }, changeTyped] = useDraft(FORM, BLANK);
  const [vouchers, setVouchers] = useState<Voucher[]>();
  const [isRepeat, setIsRepeat] = useState(false);
  const review = useMutation({
    mutationFn() {
      const amount = parseAmount(worth, library);
      checkPositiveAmount(amount, 'A gift');
      return Promise.resolve({ amount, count: codes });
    },
  });
  const order = review.data;

  function clear(): void {
    review.reset();
    changeTyped(() => BLANK);
  }

  return (
    <>
      <Card
        title="Make gift codes"
        intro="Sell them or give them away. Whoever holds one adds it to their balance, and you are not told who."
      >
        <Form action={review} submit="Review the codes" submitting="Review the codes">
          <Pair>
            <AmountField
              label="Worth of each"
              denomination={library}
              value={worth}
              onChange={(typed) => {
                changeTyped((now) => ({ ...now, worth: typed }));
              }}
            />
            <Stepper
              label="Codes"
              min={1}
              max={Max.GIFTS_PER_REQUEST}
              value={codes}
              onChange={(typed) => {
                changeTyped((now) => ({ ...now, codes: typed }));
              }}
            />
          </Pair>
          <Allowance />
        </Form>
      </Card>
      <Card title="Codes so far" intro="Until a code is redeemed, you can print it again or void it.">
        <GiftList onShow={setVouchers} />
      </Card>
      {order && (
        <GuardedDialog
          title="Is this right?"
          confirm={`Make ${count(order.count, 'code')}`}
          act={() => ask((desk) => desk.gift(order))}
          wish={{ kind: 'gifts', ...order }}
          onAsked={clear}
          onCancel={review.reset}
          onDone={(made) => {
            clear();
            setIsRepeat(made.repeated);
            setVouchers(made.codes.map((code) => ({ code, amount: order.amount })));
          }}
        >
          <FactList
            facts={{
              Codes: order.count,
              'Worth of each': formatAmount(order.amount, library),
              'In all': formatAmount(order.amount * order.count, library),
            }}
          />
        </GuardedDialog>
      )}
      {vouchers && (
        <VouchersDialog
          vouchers={vouchers}
          isRepeat={isRepeat}
          onClose={() => {
            setIsRepeat(false);
            setVouchers(undefined);
          }}
        />
      )}
    </>
  );
}
