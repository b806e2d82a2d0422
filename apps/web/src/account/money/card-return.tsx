import type { Status } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { MEMBER, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { standing } from '../standing.ts';
import styles from '../notices.module.css';

/** Tells her how it went, when Stripe has sent her back. Anyone can type that address, so only the ledger's word counts. */
export function CardReturn({ status }: { status: Status }): ReactNode {
  const [outcome] = useState(() => new URLSearchParams(location.search).get('card'));
  const { mutate, data, error } = useMutation({
    mutationFn: async () => (await keyring()).cards.check(),
    onSuccess: () => refresh(MEMBER),
  });
  useEffect(() => {
    if (outcome) history.replaceState(history.state, '', location.pathname);
    if (outcome === 'paid') mutate();
  }, [outcome, mutate]);

  if (outcome !== 'paid') return outcome && <Notice>You left Stripe’s page without paying.</Notice>;
  if (error) {
    return (
      <Notice tone="warning" title="Your payment is not confirmed yet">
        <p>{error.message} Do not pay again: what you have paid will be credited by itself.</p>
        <Button
          className={styles.action}
          onPress={() => {
            mutate();
          }}
        >
          Ask again
        </Button>
      </Notice>
    );
  }
  if (!data) return <Notice>Confirming your payment…</Notice>;
  if (data.waiting > 0) {
    return (
      <Notice title="Your payment has arrived">
        It waits for the library’s staff, and will then be credited by itself. Do not pay again.
      </Notice>
    );
  }
  return (
    <Notice tone={status.subscribed ? 'success' : 'info'} title="Thank you">
      {standing(status, status.library)}, with a balance of {formatAmount(status.balance, status.library)}. If
      your bank has yet to confirm the payment, it will be added by itself.
    </Notice>
  );
}
