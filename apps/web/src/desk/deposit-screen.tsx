'use client';

import { formatAmount, parseAmount } from '@rainforest/client/billing/money';
import type { Deposit, Member } from '@rainforest/client/types';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { AmountField } from '../account/amount-field.tsx';
import { keyring } from '../keys/connection.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form } from '../ui/form.tsx';
import { Card, FactList, Pair } from '../ui/layout.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { TextField } from '../ui/text-field.tsx';
import { AccountField } from './account-field.tsx';
import { useStaffStatus } from './desk.tsx';

interface Draft {
  member: Member;
  amount: number;
  reference: string;
}

export function DepositScreen(): ReactNode {
  const { currency } = useStaffStatus().library;
  const [account, setAccount] = useState('');
  const [amount, setAmount] = useState('');
  const [reference, setReference] = useState('');
  const [receipt, setReceipt] = useState<{ deposit: Deposit; draft: Draft }>();
  const review = useMutation({
    onMutate: () => {
      setReceipt(undefined);
    },
    mutationFn: async (): Promise<Draft> => ({
      member: await (await keyring()).desk.findMember(account),
      amount: parseAmount(amount, currency),
      reference: reference.trim(),
    }),
  });

  function finish(deposit: Deposit, draft: Draft): void {
    setReceipt({ deposit, draft });
    review.reset();
    for (const clear of [setAccount, setAmount, setReference]) clear('');
  }

  return (
    <Card
      title="Record a deposit"
      intro="When a member pays you, record it here. It goes to their balance, from which they subscribe."
    >
      {receipt && <Receipt {...receipt} currency={currency} />}
      <Form action={review} submit="Review the deposit" submitting="Finding the member…">
        <Pair>
          <AccountField value={account} onChange={setAccount} />
          <AmountField label="Amount" currency={currency} value={amount} onChange={setAmount} />
        </Pair>
        <TextField
          label="Reference (optional)"
          description="Such as a receipt’s number. The same reference is never credited twice."
          autoComplete="off"
          value={reference}
          onChange={setReference}
        />
      </Form>
      {review.data && (
        <Confirmation draft={review.data} currency={currency} onCancel={review.reset} onRecorded={finish} />
      )}
    </Card>
  );
}

interface ConfirmationProps {
  draft: Draft;
  currency: string;
  onCancel: () => void;
  onRecorded: (deposit: Deposit, draft: Draft) => void;
}

function Confirmation({ draft, currency, onCancel, onRecorded }: ConfirmationProps): ReactNode {
  const { member, amount, reference } = draft;
  const record = useMutation({
    mutationFn: async () => (await keyring()).desk.deposit({ account: member.account, amount, reference }),
    onSuccess: (deposit) => {
      onRecorded(deposit, draft);
    },
  });
  return (
    <Dialog
      title="Is this right?"
      isBusy={record.isPending}
      onClose={onCancel}
      actions={
        <>
          <Button isDisabled={record.isPending} onPress={onCancel}>
            Go back
          </Button>
          <Button
            variant="primary"
            isPending={record.isPending}
            onPress={() => {
              record.mutate();
            }}
          >
            Record the deposit
          </Button>
        </>
      }
    >
      <FactList
        facts={{
          Member: member.name,
          Account: member.account,
          Amount: formatAmount(amount, currency),
          Reference: reference || null,
        }}
      />
      <ErrorNotice error={record.error} />
    </Dialog>
  );
}

function Receipt({
  deposit,
  draft,
  currency,
}: {
  deposit: Deposit;
  draft: Draft;
  currency: string;
}): ReactNode {
  const amount = formatAmount(deposit.amount, currency);
  return deposit.repeated ? (
    <Notice tone="warning" title="Nothing was added">
      {draft.reference ? 'That reference is already recorded' : 'An earlier attempt went through'}, for{' '}
      {amount} to account {deposit.account}.
    </Notice>
  ) : (
    <Notice tone="success" title="Deposit recorded">
      {amount} was added to the balance of <bdi>{draft.member.name}</bdi>.
    </Notice>
  );
}
