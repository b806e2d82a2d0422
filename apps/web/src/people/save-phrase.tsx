import { useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Person } from '../device/database.ts';
import { announcePresence, notePerson } from '../device/people.ts';
import { keyring } from '../keys/connection.ts';
import { MEMBER } from '../library/queries.ts';
import { TaskPage } from '../shell/page.tsx';
import { Button } from '../ui/button.tsx';
import { Checkbox } from '../ui/checkbox.tsx';
import { CopyButton } from '../ui/copy-button.tsx';
import { Row } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import styles from './save-phrase.module.css';

/** Stands before every other screen until she confirms, so a closed tab does not cost her the phrase. */
export function SavePhrase({ person, libraryName }: { person: Person; libraryName: string }): ReactNode {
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

  function download(words: string): void {
    const text = `Recovery phrase for account ${person.account} at ${libraryName} (${location.origin})\n\n${words}\n\nWhoever has these words has the account. Keep them private.\n`;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
    link.download = `rainforest-recovery-${person.account}.txt`;
    link.click();
    URL.revokeObjectURL(link.href);
  }

  return (
    <Loaded query={phrase} label="Preparing your recovery phrase…">
      {(words) => (
        <TaskPage
          title="Save your recovery phrase"
          intro="These 24 words open your account on a new device, or if you forget your passphrase. Keep them somewhere safe and private."
        >
          <ol aria-label="Recovery phrase" translate="no" className={styles.words}>
            {words.split(' ').map((word, place) => (
              <li key={place}>{word}</li>
            ))}
          </ol>
          <Row className={styles.ways}>
            <CopyButton text={words} />
            <Button
              icon={Download}
              onPress={() => {
                download(words);
              }}
            >
              Download
            </Button>
          </Row>
          <Notice tone="warning" title="Nobody can recover it for you">
            The library has no copy, and you will not see it again. Without it, a lost device or a forgotten
            passphrase means a lost account and balance.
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
