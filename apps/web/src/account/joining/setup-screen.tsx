'use client';

import { parseAmount } from '@rainforest/client/keyless';
import { denominationOf } from '@rainforest/protocol/currencies';
import { useMutation } from '@tanstack/react-query';
import { TreePalm } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isFoundingProfile } from '../../session/device/founding.ts';
import { keyring } from '../../session/keys/connection.ts';
import { useWarmKeyring } from '../../session/keys/use-warm-keyring.ts';
import { currencies } from '../../session/library/currencies.ts';
import { INFO, refresh, useFacts } from '../../session/library/queries.ts';
import { forgetLinkedCode, useLinkedCode } from '../../session/linked-code.ts';
import { isStaff, PRESENCE, usePresence } from '../../session/presence.ts';
import { MessagePage, TaskPage } from '../../shell/page.tsx';
import { Redirect } from '../../shell/redirect.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { Pair } from '../../ui/layout.tsx';
import { Select } from '../../ui/select.tsx';
import { Loading } from '../../ui/spinner.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { AmountField } from '../money/amount-field.tsx';
import { NewPassphrase } from '../security/new-passphrase.tsx';
import { FinishFounding } from './finish-founding.tsx';
import { useInterruptedFounding } from './interrupted-founding.tsx';

export function SetupScreen(): ReactNode {
  const facts = useFacts();
  const presence = usePresence().data;
  const isInterrupted = useInterruptedFounding();
  const linkedCode = useLinkedCode('code');
  const [typedCode, setCode] = useState<string>();
  const code = typedCode ?? linkedCode ?? '';
  const [libraryName, setLibraryName] = useState('');
  const [currency, setCurrency] = useState('USD');
  const [price, setPrice] = useState('');
  const [name, setName] = useState('');
  const [passphrase, setPassphrase] = useState('');
  const found = useMutation({
    mutationFn: async () =>
      (await keyring()).found({
        code: code.trim(),
        libraryName,
        currency,
        price: parseAmount(price, denominationOf(currency)),
        name,
        passphrase,
      }),
    onSuccess: () => {
      forgetLinkedCode('code');
    },
    onSettled: () => refresh(INFO, PRESENCE),
  });
  useWarmKeyring(!facts);

  if (facts && !found.isPending) {
    if (!presence || isInterrupted === undefined) return <Loading>Looking for your account…</Loading>;
    if (isInterrupted) return <FinishFounding libraryName={facts.name} />;
    const { person } = presence;
    // Her roles are known only once she has been unlocked.
    const isFounder = person && (isStaff(person) || isFoundingProfile(person.profile));
    return isFounder ? <Redirect to="/desk/" /> : <AlreadyFounded name={facts.name} />;
  }
  return (
    <TaskPage
      title="Found your library"
      intro="Name it and set its price. You become its first librarian and treasurer."
    >
      <Form action={found} submit="Found the library" submitting="Founding your library…">
        {(!linkedCode || code !== linkedCode || found.isError) && (
          <TextField
            label="Setup code"
            description="The server prints it when it starts, and keeps it in the file setup-code in its data folder."
            autoComplete="off"
            spellCheck="false"
            isRequired
            value={code}
            onChange={setCode}
          />
        )}
        <TextField
          label="Library name"
          autoComplete="off"
          isRequired
          value={libraryName}
          onChange={setLibraryName}
        />
        <Pair>
          <Select label="Currency" options={currencies()} value={currency} onChange={setCurrency} />
          <AmountField
            label="Price of a month"
            denomination={denominationOf(currency)}
            value={price}
            onChange={setPrice}
          />
        </Pair>
        <TextField
          label="Your name"
          name="username"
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

function AlreadyFounded({ name }: { name: string }): ReactNode {
  return (
    <MessagePage
      icon={TreePalm}
      title="This library is already open"
      actions={
        <ButtonLink href="/catalogue/" variant="primary">
          Browse the catalogue
        </ButtonLink>
      }
    >
      <bdi>{name}</bdi> has been founded, and a setup link works only once.
    </MessagePage>
  );
}
