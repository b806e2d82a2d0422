'use client';

import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { useWarmKeyring } from '../../session/keys/use-warm-keyring.ts';
import { count } from '../../session/library/format.ts';
import { refresh } from '../../session/library/queries.ts';
import { PRESENCE, usePresence } from '../../session/presence.ts';
import { TaskPage } from '../../shell/page.tsx';
import { Redirect } from '../../shell/redirect.tsx';
import { Form } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { NewPassphrase } from '../security/new-passphrase.tsx';

export function RecoverScreen(): ReactNode {
  return (
    <Loaded query={usePresence()} label="Looking for your account…">
      {({ isUnlocked }) => (isUnlocked ? <Redirect to="/account/" /> : <RecoverForm />)}
    </Loaded>
  );
}

function hintFor(typedWords: number): string {
  if (typedWords === 0) return 'In order, with spaces between them. Or paste your whole recovery file.';
  return typedWords > 24
    ? `${typedWords} words. Text around the 24 of your phrase does no harm.`
    : `${count(typedWords, 'word')} of 24.`;
}

function RecoverForm(): ReactNode {
  const [phrase, setPhrase] = useState('');
  const [passphrase, setPassphrase] = useState('');
  const recover = useMutation({
    mutationFn: async () => (await keyring()).adopt({ phrase, passphrase }),
    onSuccess: () => refresh(PRESENCE),
  });
  const typedWords = phrase.match(/\p{L}+/gu)?.length ?? 0;
  useWarmKeyring();
  return (
    <TaskPage
      title="Sign in with your phrase"
      intro="The 24 words that you saved when you joined bring your account to this device. Then choose a passphrase for it, old or new."
      aside={
        <>
          New here? <Link href="/join/">Join the library</Link>
        </>
      }
    >
      <Form action={recover} submit="Sign in" submitting="Finding your account…">
        <TextField
          label="Recovery phrase"
          description={hintFor(typedWords)}
          rows={4}
          autoComplete="off"
          autoCorrect="off"
          // A spelling service may send the text to its maker.
          spellCheck="false"
          isRequired
          value={phrase}
          onChange={setPhrase}
        />
        <NewPassphrase value={passphrase} onChange={setPassphrase} />
      </Form>
    </TaskPage>
  );
}
