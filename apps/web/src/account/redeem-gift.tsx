import { formatAmount } from '@rainforest/client/billing/money';
import type { Status } from '@rainforest/client/types';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keyring } from '../keys/connection.ts';
import { forgetLinkedCode } from '../people/linked-code.ts';
import { CodeField } from '../ui/code-field.tsx';
import { Form } from '../ui/form.tsx';
import { Card } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { showStatus } from './status-cache.ts';

export function RedeemGift({
  status,
  linkedCode,
}: {
  status: Status;
  linkedCode: string | undefined;
}): ReactNode {
  const [typedCode, setCode] = useState<string>();
  const code = typedCode ?? linkedCode ?? '';
  const redeem = useMutation({
    mutationFn: async () => (await keyring()).account.redeem(code),
    onSuccess: (redeemed) => {
      setCode(undefined);
      forgetLinkedCode('gift');
      return showStatus(redeemed);
    },
  });
  return (
    <Card
      title={linkedCode ? 'You have a gift' : 'Gift code'}
      intro="Its amount goes to your balance. The staff are not shown who redeemed it."
    >
      <Form action={redeem} variant={code ? 'primary' : 'secondary'} submit="Redeem" submitting="Redeeming…">
        <CodeField label="Code" value={code} onChange={setCode} />
        {redeem.isSuccess && !code && (
          <Notice tone="success" title="The gift is yours">
            Your balance is now {formatAmount(status.balance, status.library)}.
          </Notice>
        )}
      </Form>
    </Card>
  );
}
