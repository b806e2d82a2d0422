import type { Deposit, DepositOrder, Member } from '@rainforest/client';
import { checkPositiveAmount, formatAmount, parseAmount, purchaseFor } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { AmountField } from '../../account/money/amount-field.tsx';
import { count, formatDate, formatTime } from '../../session/library/format.ts';
import { Form } from '../../ui/form.tsx';
import { FactList, Pair } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Segmented } from '../../ui/segmented.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { AccountField } from '../account-field.tsx';
import { GuardedDialog } from '../committee/guarded-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useDraft } from '../drafts.tsx';
import { memberLink } from '../members/member-link.tsx';
import { ask, useDeposits } from '../queries.ts';
import { Allowance } from './allowance.tsx';

interface Draft {
  member: Member;
  amount: number;
  reference: string;
  buyMonths: boolean;
  /** When a deposit that looks the same was recorded, perhaps on another device. */
  twinAt: string | undefined;
}

const TWIN_WINDOW_MS = 86_400_000;
const BLANK = { account: '', amount: '', reference: '', use: '' };

const USES = { months: 'Buy months', balance: 'Balance only' };

const orderOf = ({ member, amount, reference, buyMonths }: Draft): DepositOrder => ({
  account: member.account,
  amount,
  reference,
  buyMonths,
});

/** Asks for the account unless it is given one. */
export function DepositForm(props: { account?: string }): ReactNode {
  const { library } = useStaffStatus();
  const form = props.account
    ? { href: memberLink(props.account), label: `A deposit to account ${props.account}` }
    : { href: '/desk/deposits/', label: 'A deposit' };
  const [typed, changeTyped] = useDraft(form, BLANK);
  const { account, amount, reference } = typed;
  const buyMonths = typed.use ? typed.use === 'months' : library.paymentsBuyMonths;
  const [receipt, setReceipt] = useState<{ deposit: Deposit; draft: Draft }>();
  const deposits = useDeposits();
  const review = useMutation({
    async mutationFn(): Promise<Draft> {
      setReceipt(undefined);
      const minorUnits = parseAmount(amount, library);
      checkPositiveAmount(minorUnits, 'A deposit');
      const [member, recorded] = await Promise.all([
        ask((desk) => desk.members.find(props.account ?? account)),
        deposits.refetch(),
      ]);
      const twin = recorded.data?.find(
        (deposit) =>
          deposit.account === member.account &&
          deposit.amount === minorUnits &&
          deposit.state !== 'void' &&
          Date.now() - Date.parse(deposit.issuedAt) < TWIN_WINDOW_MS,
      );
      return { member, amount: minorUnits, reference: reference.trim(), buyMonths, twinAt: twin?.issuedAt };
    },
  });
  const draft = review.data;
  const purchase =
    draft?.buyMonths && !draft.member.suspended ? purchaseFor(draft.amount, library) : undefined;

  function clear(): void {
    review.reset();
    changeTyped(() => BLANK);
  }

  const bind = (name: keyof typeof BLANK): { value: string; onChange: (value: string) => void } => ({
    value: typed[name],
    onChange(value) {
      changeTyped((now) => ({ ...now, [name]: value }));
    },
  });

  return (
    <>
      {receipt && <Receipt {...receipt} />}
      <Form action={review} submit="Review the deposit" submitting="Finding the member…">
        <Pair>
          {!props.account && <AccountField {...bind('account')} />}
          <AmountField label="Amount" denomination={library} {...bind('amount')} />
          <TextField
            label="Reference (optional)"
            description="Such as a receipt’s number. Each is credited only once."
            autoComplete="off"
            {...bind('reference')}
          />
        </Pair>
        <Segmented
          label="What it is for"
          options={USES}
          value={buyMonths ? 'months' : 'balance'}
          onChange={bind('use').onChange}
        />
        <Allowance />
      </Form>
      {draft && (
        <GuardedDialog
          title="Is this right?"
          confirm="Record the deposit"
          act={() => ask((desk) => desk.treasury.deposit(orderOf(draft)))}
          wish={{ kind: 'deposit', ...orderOf(draft) }}
          onAsked={clear}
          onCancel={review.reset}
          onDone={(deposit) => {
            setReceipt({ deposit, draft });
            // It still has to be recorded, under another reference.
            if (deposit.differs) review.reset();
            else clear();
          }}
        >
          <FactList
            facts={{
              Member: <bdi>{draft.member.name}</bdi>,
              Account: draft.member.account,
              Amount: formatAmount(draft.amount, library),
              Buys:
                purchase &&
                (purchase.months > 0
                  ? `${count(purchase.months, 'month')} for ${formatAmount(purchase.price, library)}`
                  : 'No month'),
              'To the balance': purchase && formatAmount(purchase.rest, library),
              Reference: draft.reference || null,
            }}
          />
          {draft.twinAt && (
            <Notice tone="warning" title="Is this a second payment?">
              The same amount was recorded for this member at {formatTime(draft.twinAt)} on{' '}
              {formatDate(draft.twinAt)}.
            </Notice>
          )}
          {draft.member.suspended && (
            <Notice tone="warning">This member is suspended, and cannot read.</Notice>
          )}
        </GuardedDialog>
      )}
    </>
  );
}

function Receipt({ deposit, draft }: { deposit: Deposit; draft: Draft }): ReactNode {
  const { library } = useStaffStatus();
  const [amount, rest] = [deposit.amount, deposit.amount - deposit.price].map((sum) =>
    formatAmount(sum, library),
  );
  if (deposit.differs) {
    return (
      <Notice tone="danger" title="This deposit was not recorded">
        Its reference belongs to a deposit of {amount} to account {deposit.account}. If this is a further
        payment, give it a reference of its own.
      </Notice>
    );
  }
  return deposit.repeated ? (
    <Notice tone="warning" title="It was not added a second time">
      {draft.reference ? 'That reference is already recorded' : 'An earlier attempt went through'}, for{' '}
      {amount} to account {deposit.account}.
    </Notice>
  ) : (
    <Notice tone="success" title="Deposit recorded">
      {deposit.months > 0 ? (
        <>
          {amount} bought {count(deposit.months, 'month')} for <bdi>{draft.member.name}</bdi>
          {deposit.amount > deposit.price && `, and left ${rest} for the balance`}.
        </>
      ) : (
        <>
          {amount} was added to the balance of <bdi>{draft.member.name}</bdi>.
        </>
      )}
    </Notice>
  );
}
