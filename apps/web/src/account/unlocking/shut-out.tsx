import { hasCode, type RainforestError } from '@rainforest/protocol/errors';
import { KeyRound, ShieldAlert } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Person } from '../../session/device/database.ts';
import { refresh } from '../../session/library/queries.ts';
import { lock, PRESENCE } from '../../session/presence.ts';
import { MessagePage } from '../../shell/page.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { RemoveFromDevice } from '../devices/remove-from-device.tsx';

/** Whether the keys on this device will never open the account again. */
export function isShutOut(error: unknown): error is RainforestError {
  return hasCode(error, 'WRONG_LIBRARY', 'REVOKED');
}

export function ShutOut({ person, error }: { person: Person; error: RainforestError }): ReactNode {
  const router = useRouter();
  async function signInAgain(): Promise<void> {
    await lock();
    await refresh(PRESENCE);
    router.push('/recover/');
  }

  if (error.code === 'WRONG_LIBRARY') {
    return (
      <MessagePage
        icon={ShieldAlert}
        title="This is not the library that you joined"
        actions={<RemoveFromDevice person={person} />}
      >
        {error.message}
      </MessagePage>
    );
  }
  if (person.unfinished === 'keys') {
    return (
      <MessagePage
        icon={KeyRound}
        title="Your new keys are waiting"
        actions={
          <ButtonLink href="/account/lost-device/" variant="primary">
            Finish replacing my keys
          </ButtonLink>
        }
      >
        Replacing your keys was interrupted. The new ones are safe on this device, under your passphrase.
      </MessagePage>
    );
  }
  return (
    <MessagePage
      icon={KeyRound}
      title="This device is signed out"
      actions={
        <>
          <Button variant="primary" onPress={() => void signInAgain()}>
            Sign in with a phrase
          </Button>
          <RemoveFromDevice person={person} />
        </>
      }
    >
      {error.message} If that was not your doing, tell a librarian, and give the account number{' '}
      {person.account}.
    </MessagePage>
  );
}
