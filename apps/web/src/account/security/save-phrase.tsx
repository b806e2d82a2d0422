import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import type { Person } from '../../session/device/database.ts';
import { announcePresence, notePerson } from '../../session/device/people.ts';
import { keyring } from '../../session/keys/connection.ts';
import { MEMBER } from '../../session/library/queries.ts';
import { TaskPage } from '../../shell/page.tsx';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { RecoveryPhrase } from './recovery-phrase.tsx';

/** Stands before every other screen until she confirms, so a closed tab does not cost her the phrase. */
export function SavePhrase({ person }: { person: Person }): ReactNode {
  const [isSaved, setSaved] = useState(false);
  const phrase = useQuery({
    queryKey: [MEMBER, 'phrase', person.keysTag],
    queryFn: async () => (await keyring()).phrase(),
    gcTime: 0,
  });
  const confirm = useMutation({
    mutationFn: () => notePerson(person.profile, { hasSavedPhrase: true }),
    onSuccess: announcePresence,
  });

  // It takes the place of a form that she may have scrolled down.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  return (
    <Loaded query={phrase} label="Preparing your recovery phrase…">
      {(words) => (
        <TaskPage
          title={person.unfinished ? 'Save your new recovery phrase' : 'Save your recovery phrase'}
          intro="These 24 words open your account on a new device, or if you forget your passphrase. Keep them somewhere safe and private."
        >
          {person.unfinished && (
            <Notice>
              Your keys have been replaced. The old phrase no longer works, so throw away its copies.
            </Notice>
          )}
          <RecoveryPhrase person={person} words={words} />
          <Notice tone="warning" title="Nobody can recover it for you">
            The library has no copy. Without it, a lost device or a forgotten passphrase means a lost account
            and balance.
          </Notice>
          <Checkbox label="I have saved my recovery phrase" isSelected={isSaved} onChange={setSaved} />
          <ErrorNotice error={confirm.error} />
          <Button
            variant="primary"
            isDisabled={!isSaved}
            onPress={() => {
              confirm.mutate();
            }}
          >
            Continue
          </Button>
        </TaskPage>
      )}
    </Loaded>
  );
}
