import type { Status } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { Person } from '../../session/device/database.ts';
import { keyring } from '../../session/keys/connection.ts';
import { count, formatList } from '../../session/library/format.ts';
import { removeFromDevice } from '../../session/presence.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useCardSubscription } from '../money/card-queries.ts';
import { closedProfiles } from './closed-profiles.ts';
import { CurrentPassphrase } from './current-passphrase.tsx';

export function CloseAccount({
  status,
  person,
  onClose,
}: {
  status: Status;
  person: Person;
  onClose: () => void;
}): ReactNode {
  const router = useRouter();
  const [passphrase, setPassphrase] = useState('');
  const monthly = useCardSubscription();
  const close = useMutation({
    mutationFn: async () => {
      const keys = await keyring();
      await keys.checkPassphrase(passphrase);
      // The steward would notice only within a day.
      if (monthly.data) await keys.cards.cancelSubscription();
      await keys.closeAccount();
      closedProfiles.add(person.profile);
      router.replace('/account/closed/');
      await removeFromDevice(person);
    },
  });
  const { balance, library, subscribed, paidThrough, month } = status;
  const losses = [
    ...(balance > 0 ? [`your balance of ${formatAmount(balance, library)}`] : []),
    ...(subscribed ? [`${count(paidThrough - month + 1, 'month')} of subscription`] : []),
  ];
  return (
    <Dialog title="Close your account for good?" onClose={onClose} isBusy={close.isPending}>
      <p>It stops working on every device, with your notes and reading list. Nobody can open it again.</p>
      {losses.length > 0 && (
        <Notice tone="warning" title={`You lose ${formatList(losses)}`}>
          {balance > 0 && 'Ask the library for a refund first.'}
        </Notice>
      )}
      {monthly.data && <Notice>Your monthly card payment is cancelled with it.</Notice>}

      <Form action={close} variant="danger" submit="Close it for good" submitting="Closing…">
        <CurrentPassphrase person={person} value={passphrase} onChange={setPassphrase} />
      </Form>
    </Dialog>
  );
}
