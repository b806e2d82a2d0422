import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import type { Person } from '../../session/device/database.ts';
import { keyring } from '../../session/keys/connection.ts';
import { useWarmKeyring } from '../../session/keys/use-warm-keyring.ts';
import { refresh } from '../../session/library/queries.ts';
import { PRESENCE } from '../../session/presence.ts';
import { TaskPage } from '../../shell/page.tsx';
import { Choices } from '../../ui/choices.tsx';
import { Form } from '../../ui/form.tsx';
import { RemoveFromDevice } from '../devices/remove-from-device.tsx';
import { CurrentPassphrase } from '../security/current-passphrase.tsx';

export function UnlockForm({ people, latest }: { people: Person[]; latest: Person }): ReactNode {
  const [chosen, setChosen] = useState(latest.profile);
  const [passphrase, setPassphrase] = useState('');
  const person = people.find(({ profile }) => profile === chosen) ?? latest;
  const unlock = useMutation({
    mutationFn: async () => (await keyring()).unlock(person.profile, passphrase),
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
          Someone else? <Link href="/recover/">Add your account</Link> or{' '}
          <Link href="/join/">join the library</Link>
          <br />
          <RemoveFromDevice person={person} variant="quiet" />
        </>
      }
    >
      <Form action={unlock} submit="Unlock" submitting="Unlocking…">
        {people.length > 1 && (
          <Choices
            label="Who is reading?"
            choices={people.map(({ profile, name, account }) => ({
              value: profile,
              title: <bdi>{name}</bdi>,
              detail: account,
            }))}
            value={person.profile}
            onChange={(profile) => {
              setChosen(profile);
              if (unlock.isError) unlock.reset();
            }}
          />
        )}
        <CurrentPassphrase person={person} value={passphrase} onChange={setPassphrase} />
      </Form>
    </TaskPage>
  );
}
