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
  const { howToPay, invitationOnly } = useStaffStatus().library;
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
      isDone: howToPay !== '',
      hint: 'Readers see your words whenever their balance is short.',
    },
    {
      title: 'Welcome a reader',
      href: '/desk/members/',
      isDone: overview.members > 1,
      hint: invitationOnly
        ? 'Make an invitation, and send its link.'
        : `Anyone can join at ${location.origin}/join/`,
    },
    {
      title: 'Record a payment',
      href: '/desk/deposits/',
      isDone: hasMoney,
      hint: 'A treasurer records it as a deposit, and the reader subscribes from that.',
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
