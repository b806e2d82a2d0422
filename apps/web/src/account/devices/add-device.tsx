import type { LinkState } from '@rainforest/client';
import { Max } from '@rainforest/protocol/limits';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { MEMBER } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Card, Hint, Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { QrCode } from '../../ui/qr-code.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { CurrentPassphrase } from '../security/current-passphrase.tsx';
import { usePerson } from '../unlocking/members-only.tsx';
import styles from './add-device.module.css';

const POLL_MS = 1500;

const MAKE_ANOTHER = 'Close this, and make a new one when your other device is at hand.';
const ENDINGS: Record<Exclude<LinkState, 'waiting'>, { title: string; advice: string }> = {
  used: {
    title: 'The link has been used',
    advice: 'If that was not you, choose “I lost a device” to shut the other device out.',
  },
  replaced: {
    title: 'A newer link has replaced this one',
    advice: 'Nobody used this one. Use the link that you made last, in another tab or on another device.',
  },
  expired: { title: 'The link has expired', advice: MAKE_ANOTHER },
  cancelled: { title: 'The link has ended', advice: MAKE_ANOTHER },
};

/** A card for an unlocked member. */
export function AddDevice(): ReactNode {
  return (
    <Card
      title="Add a device"
      intro="Bring your account to a phone or another computer, without typing your recovery phrase."
    >
      <Row>
        <DialogButton label="Show a link and QR code">
          {(close) => <LinkDialog onClose={close} />}
        </DialogButton>
      </Row>
    </Card>
  );
}

function LinkDialog({ onClose }: { onClose: () => void }): ReactNode {
  const person = usePerson();
  const [passphrase, setPassphrase] = useState('');
  const offer = useMutation({ mutationFn: async () => (await keyring()).link.offer(passphrase) });
  const close = (): void => {
    // If this fails, the link still expires.
    if (offer.data)
      keyring()
        .then(({ link }) => link.cancel())
        .catch(() => undefined);
    onClose();
  };
  return (
    <Dialog title="Add a device" onClose={close} isBusy={offer.isPending}>
      {offer.data ? (
        <Offer {...offer.data} onClose={close} />
      ) : (
        <Form action={offer} submit="Make the link" submitting="Making the link…">
          <Hint>Whoever opens the link gets your account, so making it takes your passphrase.</Hint>
          <CurrentPassphrase person={person} value={passphrase} onChange={setPassphrase} />
        </Form>
      )}
    </Dialog>
  );
}

function Offer({
  code,
  expiresAt,
  onClose,
}: {
  code: string;
  expiresAt: string;
  onClose: () => void;
}): ReactNode {
  const address = `${location.origin}/link/#link=${code}`;
  const { data: state, error } = useQuery({
    queryKey: [MEMBER, 'link', expiresAt],
    queryFn: async (): Promise<LinkState> => (await keyring()).link.state(),
    initialData: 'waiting' as const,
    enabled: ({ state: { data } }) => data === 'waiting',
    refetchInterval: POLL_MS,
    refetchIntervalInBackground: true,
  });
  if (state !== 'waiting') {
    return (
      <>
        <Notice tone={state === 'used' ? 'success' : 'info'} title={ENDINGS[state].title}>
          {ENDINGS[state].advice}
        </Notice>
        <Button variant="primary" autoFocus onPress={onClose}>
          Done
        </Button>
      </>
    );
  }
  return (
    <>
      <p>Scan this with your other device’s camera, or open the link there.</p>
      <div className={styles.code}>
        <QrCode text={address} label="QR code of the link" />
      </div>
      <div className={styles.address}>
        <TextField label="Link" isReadOnly autoFocus value={address} />
        <CopyButton text={address} />
      </div>
      {/^(localhost|127\.|\[::1\])/.test(location.hostname) && (
        <Notice tone="warning">
          This address works only on this computer. A phone needs the library’s https:// address.
        </Notice>
      )}
      <Hint>
        It works once, for {Max.LINK_MINUTES} minutes, and closing this ends it. Never send it to anyone else.
      </Hint>
      <ErrorNotice error={error} />
    </>
  );
}
