'use client';

import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { keyring } from '../keys/connection.ts';
import { useWarmKeyring } from '../keys/use-warm-keyring.ts';
import { refresh } from '../library/queries.ts';
import { TaskPage } from '../shell/page.tsx';
import { Redirect } from '../shell/redirect.tsx';
import { Form } from '../ui/form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { TextField } from '../ui/text-field.tsx';
import { NewPassphrase } from './new-passphrase.tsx';
import { PRESENCE, usePresence } from './presence.ts';

export function JoinScreen(): ReactNode {
  return (
    <Loaded query={usePresence()} label="Looking for your account…">
      {({ isUnlocked }) => (isUnlocked ? <Redirect to="/account/" /> : <JoinForm />)}
    </Loaded>
  );
}

function JoinForm(): ReactNode {
  const [name, setName] = useState('');
  const [passphrase, setPassphrase] = useState('');
  const register = useMutation({
    mutationFn: async () => (await keyring()).register({ name, passphrase }),
    onSuccess: () => refresh(PRESENCE),
  });
  useWarmKeyring();
  return (
    <TaskPage
      title="Join the library"
      intro="An account is free, and needs no e-mail address. You pay only when you subscribe."
      aside={
        <>
          Already a member? <Link href="/recover/">Sign in with your recovery phrase</Link>
        </>
      }
    >
      <Form action={register} submit="Create my account" submitting="Creating your account…">
        <TextField
          label="Your name"
          description="The staff see it when you pay at the desk."
          autoComplete="username"
          isRequired
          value={name}
          onChange={setName}
        />
        <NewPassphrase value={passphrase} onChange={setPassphrase} />
      </Form>
    </TaskPage>
  );
}
