import type { Book } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { Cover } from '../catalogue/books/cover.tsx';
import { count } from '../session/library/format.ts';
import { FactList } from '../ui/layout.tsx';
import { ServerView } from './server-view.tsx';
import type { Outcomes, Standing, StepName } from './tour.ts';
import styles from './tour.module.css';

export interface Step<Outcome> {
  label: string;
  title: string;
  story: string;
  button: string;
  working: string;
  knower: string;
  known: (outcome: Outcome) => ReactNode;
  /** Shown in place of the ledger’s blocks. */
  seen?: (outcome: Outcome | undefined) => ReactNode;
  /** Who learns what, beside the ledger. */
  moral: string;
}

export const STEPS: { [Name in StepName]: Step<Outcomes[Name]> } = {
  join: {
    label: 'Join',
    title: 'Hummingbird joins the library',
    story:
      'She gives a name, and her browser makes her keys. Then she hands some cash to the librarian, who records a deposit.',
    button: 'Join and deposit',
    working: 'Making her keys…',
    knower: 'What she knows',
    known: ({ newcomer, ...standing }) => (
      <FactList
        facts={{
          Name: newcomer.name,
          'Account number': newcomer.account,
          'Recovery phrase': `${newcomer.phrase.split(' ', 3).join(' ')} …`,
          Balance: money(standing.balance, standing),
        }}
      />
    ),
    moral: 'The staff know her name and what she handed in. The ledger holds both only as ciphertext.',
  },
  pay: {
    label: 'Pay',
    title: 'She pays without showing her balance',
    story:
      'Her browser proves that her balance covers the price of a month. The enclave, which runs the library’s rules, checks the proof and never sees the balance.',
    button: 'Pay for a month',
    working: 'Proving that she can pay…',
    knower: 'What she knows',
    known: (payment) => <Payment {...payment} />,
    moral:
      'The enclave learns the price, but not what she has left. Values are padded, so their sizes give no amount away.',
  },
  read: {
    label: 'Read',
    title: 'She reads a book',
    story:
      'This month’s key opens the shelf that holds the keys of the books. Her browser fetches a book, decrypts it, and keeps it for next time.',
    button: 'Open a book',
    working: 'Decrypting…',
    knower: 'What she sees',
    known: ({ book, opening }) => <Excerpt book={book} text={opening} link="Read on as Hummingbird" />,
    moral: 'Reading leaves nothing on the ledger. The next step shows what the server sees of it.',
  },
  hide: {
    label: 'Hide',
    title: 'The server cannot tell what she reads',
    story:
      'She searches twice, and opens two different books. Her device holds the catalogue, so a search asks the server nothing. For a book it sends an encrypted question, which the server answers from a whole crowd of books without learning which one was meant.',
    button: 'Find and open two books',
    working: 'Fetching privately…',
    knower: 'What she did',
    known: ({ visits }) =>
      visits.map(({ search, title, hiddenAmong }, place) => (
        <FactList
          key={search}
          facts={{
            [`Search ${place + 1}`]: `“${search}”`,
            'She opened': <cite dir="auto">{title}</cite>,
            'Hidden among': count(hiddenAmong, 'book'),
          }}
        />
      )),
    seen: (outcome) => <ServerView visits={outcome?.visits} />,
    moral:
      'The server learns that she fetched a book of this crowd, and when. In a larger library, a crowd has up to about a thousand books.',
  },
  rotate: {
    label: 'Rotate',
    title: 'The month ends',
    story:
      'The librarian’s browser makes a token, with which the enclave moves every shelf to a new key without decrypting any. This is a rotation. In a real library, a program called the steward makes one each month.',
    button: 'Start the next month',
    working: 'Changing the locks…',
    knower: 'What the librarian knows',
    known: ({ month, shelves, paidThrough }) => (
      <FactList
        facts={{
          'It is now': `Month ${month}`,
          'Shelves under the new key': shelves,
          'Hummingbird has paid through': `Month ${paidThrough}`,
        }}
      />
    ),
    moral:
      'The large values are the token, which is deleted once it is used, and the shelf. No book had to be encrypted again, yet last month’s key opens none of the current shelves.',
  },
  refusal: {
    label: 'Be refused',
    title: 'Her key no longer fits',
    story:
      'She has not paid for the new month, so the enclave will not give her its key. Let her try the same book.',
    button: 'Try the book again',
    working: 'Asking for the book…',
    knower: 'What she is told',
    known: ({ book, reason }) => <Excerpt book={book} text={reason} link="See it as Hummingbird" />,
    moral:
      'A rotation ends her access to the shelves. It cannot take back a book that she has already copied.',
  },
  renew: {
    label: 'Renew',
    title: 'She renews, and reads on',
    story: 'One more proof buys the new month. The enclave seals its key to her, and the book opens again.',
    button: 'Renew for a month',
    working: 'Proving that she can pay…',
    knower: 'What she knows',
    known: (renewal) => (
      <>
        <Payment {...renewal} />
        <Excerpt book={renewal.book} text={renewal.opening} link="Read on as Hummingbird" />
      </>
    ),
    moral:
      'Compare the ledger’s keys with those of her first payment. Where one recurs, the ledger can tell that the same record changed, though not whose it is.',
  },
};

function money(amount: number, standing: Standing): string {
  return formatAmount(amount, standing);
}

function Payment(payment: Outcomes['pay']): ReactNode {
  return (
    <FactList
      facts={{
        'She paid': money(payment.paid, payment),
        'Her balance is now': money(payment.balance, payment),
        'She has paid through': `Month ${payment.paidThrough}`,
      }}
    />
  );
}

function Excerpt({ book, text, link }: { book: Book; text: string; link: string }): ReactNode {
  return (
    <div className={styles.excerpt}>
      <Cover book={book} />
      <div>
        <cite dir="auto">{book.title}</cite>
        <blockquote dir="auto">{text}</blockquote>
        <Link href={`/demo/enter/#as=newcomer&book=${book.id}`} prefetch={false}>
          {link}
        </Link>
      </div>
    </div>
  );
}
