import type { RefundOffer as Offer, Status } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { reloadStatus, showStatus } from '../status-cache.ts';

export function RefundOffer({ status: { refund, balance, library } }: { status: Status }): ReactNode {
  const accept = useMutation({
    mutationFn: async (amount: number) => (await keyring()).acceptRefund(amount),
    onSuccess: showStatus,
    onError: reloadStatus,
  });
  const decline = useMutation({
    mutationFn: async (seen: Offer) => (await keyring()).declineRefund(seen),
    onSettled: reloadStatus,
  });
  const money = (amount: number): string => formatAmount(amount, library);
  const error = <ErrorNotice error={accept.error ?? decline.error} />;

  if (!refund) {
    if (decline.isSuccess) return <Notice>You declined the refund. Your balance is as it was.</Notice>;
    if (!accept.isSuccess) return error;
    return (
      <Notice tone="success" title="You accepted the refund">
        {money(accept.variables)} has left your balance, and the library owes it to you. Ask at the desk.
      </Notice>
    );
  }
  const isCovered = refund.amount <= balance;
  return (
    <Card
      title={`A refund of ${money(refund.amount)}`}
      intro="If you accept, this amount leaves your balance, and the library pays it back to you."
    >
      {!isCovered && (
        <Notice tone="warning">
          It is more than your balance of {money(balance)}. Ask the library for a smaller one.
        </Notice>
      )}
      {error}
      <Row>
        <Button
          variant="primary"
          isDisabled={!isCovered || decline.isPending}
          isPending={accept.isPending}
          onPress={() => {
            decline.reset();
            accept.mutate(refund.amount);
          }}
        >
          {accept.isPending ? 'Accepting…' : 'Accept the refund'}
        </Button>
        <Button
          isDisabled={accept.isPending}
          isPending={decline.isPending}
          onPress={() => {
            accept.reset();
            decline.mutate(refund);
          }}
        >
          Decline
        </Button>
      </Row>
    </Card>
  );
}
