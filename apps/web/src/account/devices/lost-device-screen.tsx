'use client';

import type { RotationProgress } from '@rainforest/client';
import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import { type ReactNode, useEffect, useState } from 'react';
import type { Person } from '../../session/device/database.ts';
import { announcePresence, notePerson } from '../../session/device/people.ts';
import { keyring } from '../../session/keys/connection.ts';
import { INFO, refresh } from '../../session/library/queries.ts';
import { isStaff, PRESENCE } from '../../session/presence.ts';
import { TaskPage } from '../../shell/page.tsx';
import { UnlessDemo } from '../../shell/unless-demo.tsx';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { Loading } from '../../ui/spinner.tsx';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';
import { CurrentPassphrase } from '../security/current-passphrase.tsx';
import { MembersOnly, usePerson } from '../unlocking/members-only.tsx';
import styles from './lost-device-screen.module.css';

export function LostDeviceScreen(): ReactNode {
  return (
    <MembersOnly>
      <Step />
    </MembersOnly>
  );
}

/** Her record on the device says where she is, so a closed tab takes up the same step. The shell shows the phrase. */
function Step(): ReactNode {
  const person = usePerson();
  const [isDone, setDone] = useState(false);
  if (person.unfinished === 'advice' && !isDone) setDone(true);
  if (person.unfinished === 'rotation') return <Rotate />;
  if (isDone) return <Done person={person} />;
  return <ReplaceKeys person={person} />;
}

function ReplaceKeys({ person }: { person: Person }): ReactNode {
  const [passphrase, setPassphrase] = useState('');
  const [wasInterrupted] = useState(person.unfinished === 'keys');
  const replace = useMutation({
    mutationFn: async () => (await keyring()).replaceKeys(passphrase),
    onSettled: () => refresh(PRESENCE),
  });
  return (
    <TaskPage
      title="I lost a device"
      intro="Do this too if someone may have seen your recovery phrase. Your account number, balance and subscription stay as they are."
      aside={<Link href="/account/devices/">Back to your devices</Link>}
    >
      <ol className={styles.steps}>
        <li>
          This device makes new keys. Every other device is signed out, and the old phrase stops working.
        </li>
        <li>You save a new recovery phrase.</li>
        {person.roles.includes('librarian') && (
          <li>As you are a librarian, the library’s shelves get new keys too. No reader loses a day.</li>
        )}
        <li>You sign in again on the devices that you still have.</li>
      </ol>
      {wasInterrupted && (
        <Notice tone="warning">An earlier attempt was interrupted. Nothing is lost: this finishes it.</Notice>
      )}
      <UnlessDemo deed="replace an account’s keys">
        <Form action={replace} submit="Replace my keys" submitting="Replacing your keys…">
          <CurrentPassphrase person={person} autoFocus={false} value={passphrase} onChange={setPassphrase} />
        </Form>
      </UnlessDemo>
    </TaskPage>
  );
}

function Rotate(): ReactNode {
  const [progress, setProgress] = useState<RotationProgress>();
  const { mutate, error, isPending } = useMutation({
    mutationFn: async () => (await keyring()).rotateAfterLoss({ onProgress: setProgress }),
    onSuccess: () => refresh(PRESENCE, INFO),
  });
  useEffect(() => {
    mutate();
  }, [mutate]);
  useLeaveWarning(isPending);
  return (
    <TaskPage
      title="Giving the shelves new keys"
      intro="The lost device knew this month’s key to the books. Readers can go on reading meanwhile."
    >
      {error ? (
        <>
          <ErrorNotice error={error} />
          <Button
            variant="primary"
            onPress={() => {
              mutate();
            }}
          >
            Try again
          </Button>
        </>
      ) : (
        <>
          <Loading>{progress?.step === 'shelves' ? 'Moving the shelves…' : 'Making the new key…'}</Loading>
          {progress && <ProgressBar label="Shelves moved" done={progress.done} total={progress.total} />}
        </>
      )}
    </TaskPage>
  );
}

function Done({ person: { roles, profile } }: { person: Person }): ReactNode {
  useEffect(() => {
    void notePerson(profile, { unfinished: undefined }).then(announcePresence);
  }, [profile]);
  return (
    <TaskPage
      title="The lost device is shut out"
      intro="It can no longer spend your balance or act in your name."
    >
      <ul className={styles.steps}>
        <li>
          On each device that you still have, sign in with the new phrase, or add it again from this one.
        </li>
        {roles.includes('librarian') ? (
          <li>
            The shelves have new keys. Books that the lost device had opened may still be readable on it.
          </li>
        ) : (
          <li>
            If it was unlocked, it may still show the books and notes that it held, and open books until the
            library’s next rotation.
          </li>
        )}
        {roles.includes('treasurer') && (
          <li>
            It could read the gift codes. <Link href="/desk/gifts/">Void those that are not redeemed.</Link>
          </li>
        )}
        {isStaff({ roles }) && (
          <li>
            Look through <Link href="/desk/log/">the log</Link> for anything that you did not do.
          </li>
        )}
      </ul>
      <ButtonLink href="/account/devices/" variant="primary">
        Go to my devices
      </ButtonLink>
    </TaskPage>
  );
}
