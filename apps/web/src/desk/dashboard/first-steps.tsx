import type { Overview } from '@rainforest/client';
import { useQuery } from '@tanstack/react-query';
import { Circle, CircleCheck } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { library } from '../../session/library/library.ts';
import { BOOKS } from '../../session/library/queries.ts';
import { Card, Hint } from '../../ui/layout.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useHasRecordedMoney } from '../queries.ts';
import styles from './dashboard.module.css';

/** Shown until each is done. */
export function FirstSteps({ overview }: { overview: Overview }): ReactNode {
  const { bank, howToPay, invitationOnly } = useStaffStatus().library;
  const hasMoney = useHasRecordedMoney().data;
  const books = useQuery({
    queryKey: [BOOKS, 'count'],
    queryFn: async () => (await library().books({ first: 1 })).totalCount,
  }).data;
  if (hasMoney === undefined || books === undefined) return null;
  const steps = [
    {
      title: 'Add your books',
      href: '/desk/books/',
      isDone: books > 0,
      hint: 'Drop in EPUB, PDF and CBZ files, or a whole folder.',
    },
    {
      title: 'Say how to pay',
      href: '/desk/settings/',
      isDone: bank !== null || howToPay !== '',
      hint: 'Give your bank details, and the seller for receipts. To take cards too, connect Stripe under Money.',
    },
    {
      title: 'Welcome a reader',
      href: '/desk/invitations/',
      isDone: overview.members > 1,
      hint: invitationOnly
        ? 'Invite someone, or bring in your members from a spreadsheet.'
        : `Bring in your members from a spreadsheet. Anyone can also join at ${location.origin}/join/`,
    },
    {
      title: 'Record a payment',
      href: '/desk/deposits/',
      isDone: hasMoney,
      hint: 'A treasurer reads in a bank statement, or records cash as a deposit.',
    },
  ];
  return (
    steps.some(({ isDone }) => !isDone) && (
      <Card title="First steps">
        <ol className={styles.steps}>
          {steps.map(({ title, href, isDone, hint }) => (
            <li key={href} data-done={isDone}>
              {isDone ? (
                <CircleCheck role="img" aria-label="Done" />
              ) : (
                <Circle role="img" aria-label="To do" />
              )}
              <div>
                <Link href={href}>{title}</Link>
                {!isDone && <Hint>{hint}</Hint>}
              </div>
            </li>
          ))}
        </ol>
      </Card>
    )
  );
}
