import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Person } from '../../session/device/database.ts';
import { keyring } from '../../session/keys/connection.ts';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { CurrentPassphrase } from './current-passphrase.tsx';
import { NewPassphrase } from './new-passphrase.tsx';

export function ChangePassphrase({ person }: { person: Person }): ReactNode {
  const [current, setCurrent] = useState('');
  const [next, setNext] = useState('');
  const change = useMutation({
    mutationFn: async () => (await keyring()).changePassphrase(current, next),
    onSuccess: () => {
      setCurrent('');
      setNext('');
    },
  });
  // A form that goes away is how a password manager learns that the change worked.
  if (change.isSuccess) return <Notice tone="success">Your passphrase is changed on this device.</Notice>;
  return (
    <Form action={change} submit="Change my passphrase" submitting="Changing…">
      <CurrentPassphrase
        person={person}
        label="Current passphrase"
        autoFocus={false}
        value={current}
        onChange={setCurrent}
      />
      <NewPassphrase label="New passphrase" value={next} onChange={setNext} />
    </Form>
  );
}
