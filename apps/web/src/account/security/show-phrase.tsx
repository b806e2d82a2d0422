import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Person } from '../../session/device/database.ts';
import { keyring } from '../../session/keys/connection.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { CurrentPassphrase } from './current-passphrase.tsx';
import { RecoveryPhrase } from './recovery-phrase.tsx';

export function ShowPhrase({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const [passphrase, setPassphrase] = useState('');
  const show = useMutation({ mutationFn: async () => (await keyring()).phrase(passphrase) });
  return (
    <Dialog title="Your recovery phrase" onClose={onClose}>
      <p>Whoever has these words has your account, so make sure that nobody is watching.</p>
      {show.isSuccess ? (
        <RecoveryPhrase person={person} words={show.data} />
      ) : (
        <Form action={show} submit="Show the words" submitting="Checking…">
          <CurrentPassphrase person={person} value={passphrase} onChange={setPassphrase} />
        </Form>
      )}
    </Dialog>
  );
}
