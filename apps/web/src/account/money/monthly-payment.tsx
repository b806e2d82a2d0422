import type { Status } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { formatDate } from '../../session/library/format.ts';
import { queryClient } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Card, FactList, Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { CARDS, useCardSubscription } from './card-queries.ts';

/** Shows nothing unless she pays monthly by card. */
export function MonthlyPayment({ status: { library } }: { status: Status }): ReactNode {
  const { data: subscription, error } = useCardSubscription();
  const cancel = useMutation({
    mutationFn: async () => (await keyring()).cards.cancelSubscription(),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: CARDS }),
  });
  if (!subscription) {
    if (error)
      return (
        <Notice tone="warning" title="Monthly card payments cannot be shown now">
          {error.message}
        </Notice>
      );
    return (
      cancel.isSuccess && (
        <Notice tone="success" title="The monthly payment is cancelled">
          Your card will not be charged again. The months that you have paid for stay yours.
        </Notice>
      )
    );
  }
  const { amount, nextChargeAt, overdue } = subscription;
  return (
    <Card title="You pay monthly by card">
      <FactList
        facts={{ 'Each month': formatAmount(amount, library), 'Next charge': formatDate(nextChargeAt) }}
      />
      {overdue && (
        <Notice tone="warning" title="The last charge failed">
          To use another card, cancel the monthly payment and start it again.
        </Notice>
      )}
      {amount < library.price && (
        <Notice tone="warning" title={`A month now costs ${formatAmount(library.price, library)}`}>
          Your payment no longer buys one, and goes to your balance. Cancel it, and start it again at the new
          price.
        </Notice>
      )}
      <Row>
        <DialogButton label="Cancel the monthly payment">
          {(close) => (
            <Dialog
              title="Cancel the monthly payment?"
              isBusy={cancel.isPending}
              onClose={close}
              actions={
                <>
                  <Button isDisabled={cancel.isPending} onPress={close}>
                    Keep it
                  </Button>
                  <Button
                    variant="danger"
                    isPending={cancel.isPending}
                    onPress={() => {
                      cancel.mutate();
                    }}
                  >
                    Cancel it
                  </Button>
                </>
              }
            >
              <p>Your card is not charged again. You can read until your paid months end.</p>
              <ErrorNotice error={cancel.error} />
            </Dialog>
          )}
        </DialogButton>
      </Row>
    </Card>
  );
}
