'use client';

import { hasCode } from '@rainforest/protocol/errors';
import { useMutation } from '@tanstack/react-query';
import { Link2Off, QrCode } from 'lucide-react';
import Link from 'next/link';
import { type ReactNode, useEffect, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { useWarmKeyring } from '../../session/keys/use-warm-keyring.ts';
import { refresh } from '../../session/library/queries.ts';
import { forgetLinkedCode, useLinkedCode } from '../../session/linked-code.ts';
import { PRESENCE } from '../../session/presence.ts';
import { MessagePage, TaskPage } from '../../shell/page.tsx';
import { Redirect } from '../../shell/redirect.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { NewPassphrase } from '../security/new-passphrase.tsx';

const phraseInstead = <ButtonLink href="/recover/">Use my recovery phrase</ButtonLink>;

function forgetLink(): void {
  forgetLinkedCode('link');
}

export function LinkScreen(): ReactNode {
  const code = useLinkedCode('link');
  if (code) return <AcceptLink key={code} code={code} />;
  return (
    <MessagePage icon={QrCode} title="Add this device" actions={phraseInstead}>
      On a device that has your account, open Account, then Devices, and show a link. Scan or open it here.
    </MessagePage>
  );
}

function AcceptLink({ code }: { code: string }): ReactNode {
  const [passphrase, setPassphrase] = useState('');
  const accept = useMutation({
    mutationFn: async () => (await keyring()).link.accept(code, passphrase),
    onSuccess: () => refresh(PRESENCE),
  });
  useWarmKeyring();
  useEffect(() => (accept.isSuccess ? forgetLink : undefined), [accept.isSuccess]);
  if (accept.isSuccess) return <Redirect to="/" />;
  if (hasCode(accept.error, 'NOT_FOUND', 'BAD_INPUT', 'DAMAGED', 'REVOKED')) {
    return (
      <MessagePage icon={Link2Off} title="This link does not work" actions={phraseInstead}>
        {accept.error.message}
      </MessagePage>
    );
  }
  return (
    <TaskPage
      title="Add this device"
      intro="Choose a passphrase for this device. It need not be the one that you use elsewhere. Go on only if you made this link yourself."
      aside={
        <Link href="/" onNavigate={forgetLink}>
          Not now
        </Link>
      }
    >
      <Form action={accept} submit="Add this device" submitting="Bringing your account…">
        <NewPassphrase value={passphrase} onChange={setPassphrase} />
      </Form>
    </TaskPage>
  );
}
