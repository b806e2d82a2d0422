'use client';

import { Eye, EyeOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLibraryInfo } from '../session/library/queries.ts';
import { Page } from '../shell/page.tsx';
import { Card, Hint } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { Columns } from './account-page.tsx';
import styles from './privacy-screen.module.css';

const PARTIES = [
  {
    title: 'The staff',
    intro: 'Librarians and treasurers, at the desk.',
    sees: [
      'The name that you gave, your account number and when you joined.',
      'How long you are subscribed, and what you have paid for it or been refunded.',
      'What you pay in at the desk. If that is all you pay in, a treasurer can work out your balance.',
    ],
    blind: [
      'What you read.',
      'Your place in a book, your notes and your reading list.',
      'Who redeemed a gift code.',
    ],
  },
  {
    title: 'The server',
    intro: 'It sends this page and the encrypted books, and passes your messages on.',
    sees: [
      'Your network address, and when you visit.',
      'What that address searches for, and which books and parts of books it looks up or fetches.',
      'The kind of each thing that you do, such as paying. It can tell that several payments came from one account.',
    ],
    blind: [
      'Your name or any amount. A download names no account.',
      'Your passphrase, your recovery phrase or your keys.',
      'Your notes and your place in a book, which it keeps only encrypted.',
    ],
  },
  {
    title: 'The enclave',
    intro: 'The part of the library that keeps accounts and checks payments.',
    sees: [
      'Your name, your subscription and the prices that you paid.',
      'Which gift codes you redeemed, and when you ask for the month’s key to the books.',
    ],
    blind: [
      'Your balance or the amount of a deposit. Your device proves that you have enough without saying how much.',
      'Which book you open.',
    ],
  },
  {
    title: 'Someone with a copy of the ledger',
    intro: 'The library’s permanent record, which other organisations may help to keep.',
    sees: [
      'When records were written and how large they are.',
      'Which records were written together, and so belong to one account.',
    ],
    blind: [
      'Names, amounts or messages. They are encrypted with methods designed to withstand a quantum computer.',
    ],
  },
];

export function PrivacyScreen(): ReactNode {
  const info = useLibraryInfo().data;
  return (
    <Page
      title="What the library can and cannot see"
      intro="Your keys are made on your device, and books are decrypted there. The library asks for no e-mail address, and any name will do."
    >
      {info?.attestation === 'simulated' && (
        <Notice tone="warning" title="The enclave is simulated">
          It is meant to run in protective hardware, and here it does not. Whoever controls its machine can
          see all that the enclave sees. If they run the server too, they can match your account to your
          network address by timing, and so to the books that you fetch.
        </Notice>
      )}
      <Columns>
        {PARTIES.map(({ title, intro, sees, blind }) => (
          <Card key={title} title={title} intro={intro}>
            <Points icon={Eye} title="Can see" points={sees} />
            <Points icon={EyeOff} title="Cannot see" points={blind} />
          </Card>
        ))}
      </Columns>
      <Card title="What you still have to trust">
        <ul className={styles.points}>
          <li>This page. A server that sent you altered code could take your keys.</li>
          <li>
            Your device. While your account is unlocked, whoever holds it can read and pay as you. Lock it
            before you leave.
          </li>
          <li>
            The cryptography. The payment proofs and the monthly change of keys are research that nobody
            outside has audited.
          </li>
          <li>
            The ledger does not forget. Closing your account erases your name from the list of members, but
            earlier encrypted records stay.
          </li>
        </ul>
      </Card>
      <Card title="This library’s fingerprint">
        <code className={styles.fingerprint}>{info?.fingerprint}</code>
        <Hint>
          Your device remembers it when you join, and refuses to use your account with a library that shows
          another.
        </Hint>
      </Card>
    </Page>
  );
}

function Points({
  icon: Icon,
  title,
  points,
}: {
  icon: LucideIcon;
  title: string;
  points: string[];
}): ReactNode {
  return (
    <div>
      <h3 className={styles.heading}>
        <Icon aria-hidden />
        {title}
      </h3>
      <ul className={styles.points}>
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </div>
  );
}
