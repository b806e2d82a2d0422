'use client';

import { Eye, EyeOff, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLibraryInfo } from '../session/library/queries.ts';
import { Page } from '../shell/page.tsx';
import { Card, Hint } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { Columns } from './account-page.tsx';
import styles from './privacy-screen.module.css';

const NOT_PRIVATE = [
  'What you search for, look at or read as a guest. If you then join and fetch a book, the server can guess which it is.',
  'Opening a book’s public address, which is what “Share” gives. The server may see the visit, and can then guess that your next fetch is of that book.',
  'A file that is too large to hide, or is alone in its crowd. The page asks you before it fetches one.',
  'A book’s format and script, in a browser that will not save this page. On a new device, the screens and fonts that you load show until it is saved.',
  'What staff look up at the desk, and what a program asks the server for directly.',
  'What can be guessed. A bestseller is a good guess in any crowd, and a small library has small crowds. Fetching two formats of one title narrows it down.',
];

const CHEATING = [
  'Send you an altered page, which could report what you read and take your keys.',
  'Damage some books of a crowd, and watch whether you read on. That answers one yes-or-no question for each fetch, so your device never tries again unless you ask it to.',
  'Fill a crowd with false books, or rearrange the crowds between your tries, so that the real one stands out.',
];

const TRUSTED = [
  'Your device. While your account is unlocked, whoever holds it can read and pay as you. Lock it before you leave.',
  'The cryptography. The private fetch, the payment proofs and the monthly change of keys are research that nobody outside has audited.',
  'Old copies. Closing your account erases your name, also from the ledger’s old records and from the library’s continuous backup, while your account number and payments stay. A backup file or a list that was made earlier can still hold your name, and so can the ledger if you joined under an earlier version of Rainforest.',
];

const PARTIES = [
  {
    title: 'The staff',
    intro: 'Librarians and treasurers, at the desk.',
    sees: [
      'The name that you gave, your account number, any member number and when you joined.',
      'How long you are subscribed, and what you have paid for it or been refunded.',
      'What you pay in, at the desk, by bank or by card. Unless you redeem a gift code, a treasurer can work out your balance.',
      'After a transfer, what the bank tells them of you, such as your real name and your bank account.',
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
      'That you fetched one book out of a crowd of similar size. A book’s page says how many it is hidden among.',
      'When you open a book and when your notes are synced, and so roughly when you read.',
      'The kind of each thing that you do, such as paying. It can tell that several payments came from one account.',
    ],
    blind: [
      'Which book you fetch, or how far you are in it.',
      'What you search for, look at or list. Your device holds the whole catalogue.',
      'Your name or any amount, unless it also runs the steward or the enclave.',
      'Your passphrase, your recovery phrase or your keys.',
      'Your notes, which it keeps only encrypted.',
    ],
  },
  {
    title: 'The enclave',
    intro: 'The part of the library that keeps accounts and checks payments.',
    sees: [
      'Your name, your subscription and the prices that you paid, also when a transfer or a card bought the months.',
      'Which gift codes you redeemed, and when you ask for the month’s key to the books.',
    ],
    blind: [
      'Your balance, or how much a deposit added to it. Your device proves that you have enough without saying how much.',
      'Which book you open.',
    ],
  },
  {
    title: 'The steward',
    intro:
      'The library’s program that starts each month and records card payments. It usually runs on the server.',
    sees: [
      'Your account number and the amount of each card payment, and how long you are subscribed.',
      'What Stripe knows of those payments, since it holds the library’s key to Stripe.',
    ],
    blind: ['What you read.', 'What you pay in by bank, in cash or with a gift code.'],
  },
  {
    title: 'Stripe',
    intro: 'Only if you pay by card, which you do on its own page.',
    sees: [
      'Your card, what you type there, your network address, the amount and your account number. The staff can look these up at Stripe.',
    ],
    blind: ['What you read. None of its scripts runs on this page.'],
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
      intro="Once you have joined, the library does not learn what you search for or which books you read. It asks for no e-mail address, and any name will do."
    >
      {info?.attestation === 'simulated' && (
        <Notice tone="warning" title="The enclave is simulated">
          It is meant to run in protective hardware, and here it does not. Whoever controls its machine can
          see all that the enclave sees, and can match your account to your network address. That still does
          not tell them what you read.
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
      <Card title="What is not private">
        <List points={NOT_PRIVATE} />
      </Card>
      <Card title="What a server that cheats could do">
        <List points={CHEATING} />
      </Card>
      <Card title="What you still have to trust">
        <List points={TRUSTED} />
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
      <List points={points} />
    </div>
  );
}

function List({ points }: { points: string[] }): ReactNode {
  return (
    <ul className={styles.points}>
      {points.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}
