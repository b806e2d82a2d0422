import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Person } from '../../session/device/database.ts';
import { formatDate } from '../../session/library/format.ts';
import { useFacts } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { download } from '../../ui/download.ts';
import { FactList, Row } from '../../ui/layout.tsx';
import styles from './recovery-phrase.module.css';

interface PhraseProps {
  person: Person;
  words: string;
}

/** Her words, and the ways to keep them. While it is shown, printing the page prints her recovery card. */
export function RecoveryPhrase({ person, words }: PhraseProps): ReactNode {
  const libraryName = useFacts()?.name ?? 'Rainforest';

  function save(): void {
    const text = `Recovery phrase for account ${person.account} at ${libraryName} (${location.origin})\n\n${words}\n\nWhoever has these words has the account. Keep them private.\n`;
    download(`rainforest-recovery-${person.account}.txt`, new Blob([text], { type: 'text/plain' }));
  }

  return (
    <>
      <Words words={words} />
      <Row className={styles.ways}>
        <Button
          icon={Printer}
          onPress={() => {
            print();
          }}
        >
          Print a card
        </Button>
        <Button icon={Download} onPress={save}>
          Download
        </Button>
        <CopyButton text={words} />
      </Row>
      {createPortal(<RecoveryCard person={person} words={words} libraryName={libraryName} />, document.body)}
    </>
  );
}

function Words({ words }: { words: string }): ReactNode {
  return (
    <ol aria-label="Recovery phrase" translate="no" className={styles.words}>
      {words.split(' ').map((word, place) => (
        <li key={place}>{word}</li>
      ))}
    </ol>
  );
}

function RecoveryCard({ person, words, libraryName }: PhraseProps & { libraryName: string }): ReactNode {
  return (
    <article className={styles.card}>
      <h1>
        Recovery card for <bdi>{libraryName}</bdi>
      </h1>
      <FactList
        facts={{
          Name: <bdi>{person.name}</bdi>,
          'Account number': person.account,
          Printed: formatDate(new Date()),
        }}
      />
      <Words words={words} />
      <p>
        To get back in, open <strong>{location.origin}/recover/</strong> and type these 24 words in order.
      </p>
      <p>
        Whoever has them has your account, so keep this card private. The library has no copy, and its staff
        will never need them. If you replace your keys, print a new card.
      </p>
    </article>
  );
}
