'use client';

import { hasCode } from '@rainforest/protocol/errors';
import { useMutation, useQuery } from '@tanstack/react-query';
import { MailOpen } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { useWarmKeyring } from '../../session/keys/use-warm-keyring.ts';
import { count } from '../../session/library/format.ts';
import { INFO, refresh, useFacts } from '../../session/library/queries.ts';
import { forgetLinkedCode, useLinkedCode } from '../../session/linked-code.ts';
import { lock, PRESENCE, usePresence } from '../../session/presence.ts';
import { MessagePage, TaskPage } from '../../shell/page.tsx';
import { Redirect } from '../../shell/redirect.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { CodeField } from '../../ui/code-field.tsx';
import { Form } from '../../ui/form.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { NewPassphrase } from '../security/new-passphrase.tsx';

export function JoinScreen(): ReactNode {
  const invitation = useLinkedCode('invitation');
  return (
    <Loaded query={usePresence()} label="Looking for your account…">
      {({ person, isUnlocked }) => {
        if (!isUnlocked) return <JoinForm linkedInvitation={invitation} />;
        return invitation ? <AlreadyMember name={person.name} /> : <Redirect to="/account/" />;
      }}
    </Loaded>
  );
}

function AlreadyMember({ name }: { name: string }): ReactNode {
  return (
    <MessagePage
      icon={MailOpen}
      title="This invitation is for a new member"
      actions={
        <>
          <Button variant="primary" onPress={() => void lock()}>
            Lock it and join
          </Button>
          <ButtonLink href="/account/">Go to that account</ButtonLink>
        </>
      }
    >
      The account of <bdi>{name}</bdi> is unlocked on this device. It stays here if someone else joins.
    </MessagePage>
  );
}

function JoinForm({ linkedInvitation }: { linkedInvitation: string | undefined }): ReactNode {
  const invitationOnly = useFacts()?.invitationOnly;
  const [typedInvitation, setInvitation] = useState<string>();
  const invitation = typedInvitation ?? linkedInvitation ?? '';
  const asksCode = invitationOnly === true || (typedInvitation ?? linkedInvitation) !== undefined;
  // A code that is still being typed fails its check on the device, and reaches no server.
  const invited = useQuery({
    queryKey: ['invitation', invitation],
    queryFn: async () => (await keyring()).readInvitation(invitation),
    enabled: invitation !== '',
    staleTime: Infinity,
    gcTime: 0,
  });
  const [typedName, setName] = useState<string>();
  const name = typedName ?? invited.data?.name ?? '';
  const [passphrase, setPassphrase] = useState('');
  const register = useMutation({
    mutationFn: async () =>
      (await keyring()).register({ name, passphrase, invitation: invitation.trim() || undefined }),
    onSuccess: () => {
      forgetLinkedCode('invitation');
    },
    // The library may have begun to ask for invitations since the form was shown.
    onSettled: () => refresh(PRESENCE, INFO),
  });
  useWarmKeyring();
  return (
    <TaskPage
      title="Join the library"
      intro="An account is free, and needs no e-mail address. You pay only when you subscribe."
      aside={
        <>
          Already a member? <Link href="/recover/">Sign in with your recovery phrase</Link>
          <br />
          <Link href="/privacy/">What the library can and cannot see</Link>
        </>
      }
    >
      <Form action={register} submit="Create my account" submitting="Creating your account…">
        {asksCode ? (
          <CodeField
            label="Invitation code"
            description={
              invitationOnly
                ? 'This library takes new members by invitation. A librarian can give you one.'
                : 'Leave it empty to join without one.'
            }
            isRequired={invitationOnly === true}
            value={invitation}
            onChange={setInvitation}
          />
        ) : (
          <Button
            variant="quiet"
            icon={MailOpen}
            onPress={() => {
              setInvitation('');
            }}
          >
            I have an invitation
          </Button>
        )}
        {invited.data && invited.data.months > 0 && (
          <Notice tone="success">
            Your invitation comes with {count(invited.data.months, 'month')} of reading.
          </Notice>
        )}
        {hasCode(invited.error, 'FORBIDDEN') && <Notice tone="warning">{invited.error.message}</Notice>}
        <TextField
          label="Your name"
          description="The staff see it when you pay at the desk."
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
