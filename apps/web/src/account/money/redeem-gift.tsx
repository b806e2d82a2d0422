import type { Status } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { hasCode } from '@rainforest/protocol/errors';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keepSecret } from '../../session/kept-secret.ts';
import { keyring } from '../../session/keys/connection.ts';
import { CodeField } from '../../ui/code-field.tsx';
import { Form } from '../../ui/form.tsx';
import { Card } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { showStatus } from '../status-cache.ts';

export function RedeemGift({
  status,
  offered,
}: {
  status: Status;
  /** What a link brought, or what she had typed before she locked. */
  offered: { code: string; cameByLink: boolean } | undefined;
}): ReactNode {
  const [typedCode, setCode] = useState<string>();
  const code = typedCode ?? offered?.code ?? '';
  const redeem = useMutation({
    mutationFn: async () => (await keyring()).redeem(code),
    async onSuccess(redeemed) {
      await keepSecret('gift', null);
      setCode(undefined);
      await showStatus(redeemed);
    },
    async onError(error) {
      // A code that is spent or void stays on the screen beside the reason, but does not come back.
      if (!hasCode(error, 'CONFLICT', 'FORBIDDEN')) return;
      setCode(code);
      await keepSecret('gift', null);
    },
  });

  function type(typed: string): void {
    setCode(typed);
    keepSecret('gift', typed ? { code: typed, cameByLink: false } : null).catch(() => undefined);
  }

  return (
    <Card
      title={offered?.cameByLink ? 'You have a gift' : 'Gift code'}
      intro="Its amount goes to your balance. The staff are not shown who redeemed it."
    >
      <Form action={redeem} variant={code ? 'primary' : 'secondary'} submit="Redeem" submitting="Redeeming…">
        <CodeField label="Code" value={code} onChange={type} />
        {redeem.isSuccess && !code && (
          <Notice tone="success" title="The gift is yours">
            Your balance is now {formatAmount(status.balance, status.library)}.
          </Notice>
        )}
      </Form>
    </Card>
  );
}
