import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import type { Person } from '../device/database.ts';
import { keyring } from '../keys/connection.ts';
import { useWarmKeyring } from '../keys/use-warm-keyring.ts';
import { refresh } from '../library/queries.ts';
import { TaskPage } from '../shell/page.tsx';
import { Form } from '../ui/form.tsx';
import { TextField } from '../ui/text-field.tsx';
import { PRESENCE } from './presence.ts';
import { RemoveFromDevice } from './remove-from-device.tsx';

export function UnlockForm({ person }: { person: Person }): ReactNode {
  const [passphrase, setPassphrase] = useState('');
  const unlock = useMutation({
    mutationFn: async () => (await keyring()).unlock(passphrase),
    onSuccess: () => refresh(PRESENCE),
  });
  useWarmKeyring();
  return (
    <TaskPage
      title="Welcome back"
      intro={
        <>
          Unlock the account of{' '}
          <strong>
            <bdi>{person.name}</bdi>
          </strong>{' '}
          on this device.
        </>
      }
      aside={
        <>
          Forgot your passphrase? <Link href="/recover/">Use your recovery phrase</Link>
          <br />
          <RemoveFromDevice variant="quiet" />
        </>
      }
    >
      <Form action={unlock} submit="Unlock" submitting="Unlocking…">
        <input hidden readOnly autoComplete="username" value={person.name} />
        <TextField
          label="Passphrase"
          type="password"
          autoComplete="current-password"
          autoFocus
          isRequired
          value={passphrase}
          onChange={setPassphrase}
        />
      </Form>
    </TaskPage>
  );
}
