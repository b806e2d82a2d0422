'use client';

import type { Overview } from '@rainforest/client';
import { formatAmount } from '@rainforest/client/keyless';
import Link from 'next/link';
import type { CSSProperties, ReactNode } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { IncidentsNotice } from '../cards/incidents.tsx';
import { AwaitingNotice, HandoverNotice } from '../committee/notices.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useOverview } from '../queries.ts';
import { daysUntil } from '../rotation/calendar.ts';
import { DueNotice } from '../rotation/due-notice.tsx';
import { Resumption } from '../rotation/resumption.tsx';
import { StewardNotice } from '../steward/notices.tsx';
import { BackupNotice } from './backup-notice.tsx';
import { FirstSteps } from './first-steps.tsx';
import { Trends } from './trends.tsx';
import styles from './dashboard.module.css';

export function DashboardScreen(): ReactNode {
  const { roles, library } = useStaffStatus();
  const isLibrarian = roles.includes('librarian');
  return (
    <>
      {isLibrarian && <Resumption />}
      <AwaitingNotice />
      <DueNotice dueAt={library.dueAt}>
        {isLibrarian && <Link href="/desk/rotation/">Start month {library.month + 1}</Link>}
      </DueNotice>
      <StewardNotice />
      {roles.includes('treasurer') && <IncidentsNotice />}
      <HandoverNotice />
      <BackupNotice />
      <Loaded query={useOverview()} label="Adding up the figures…">
        {(overview) => (
          <>
            <Figures overview={overview} />
            {isLibrarian && <FirstSteps overview={overview} />}
            {overview.librarians === 1 && (
              <Notice
                tone="warning"
                title={isLibrarian ? 'You are the only librarian' : 'There is only one librarian'}
              >
                If that account’s keys are lost, nobody can add books or change the settings.{' '}
                {isLibrarian && <Link href="/desk/members/">Appoint a second</Link>}
              </Notice>
            )}
            <Trends months={overview.months} />
          </>
        )}
      </Loaded>
    </>
  );
}

function Figures({ overview: { members, lapsing, months } }: { overview: Overview }): ReactNode {
  const { library } = useStaffStatus();
  const { month, dueAt } = library;
  const { subscribers = 0, takings = 0 } = months.at(-1) ?? {};
  const days = daysUntil(dueAt);
  const figures: [name: string, value: string, note: string][] = [
    ['Subscribers', subscribers.toLocaleString(), `of ${count(members, 'member')}`],
    ['Takings', formatAmount(takings, library), `in month ${month}`],
    ['Yet to renew', lapsing.toLocaleString(), `for month ${month + 1}`],
    ['Next rotation', days > 0 ? `In ${count(days, 'day')}` : 'Due now', formatDate(dueAt)],
  ];
  return (
    <dl className={styles.figures}>
      {figures.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <strong style={{ '--length': value.length } as CSSProperties}>{value}</strong> {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}
