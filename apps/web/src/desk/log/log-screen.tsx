'use client';

import type { LogEntry } from '@rainforest/client';
import type { ReactNode } from 'react';
import { formatDate, formatTime } from '../../session/library/format.ts';
import { Card } from '../../ui/layout.tsx';
import { MemberLink } from '../members/member-link.tsx';
import { Paged } from '../paged.tsx';
import { useDeskPages } from '../queries.ts';
import { Deed } from './deed.tsx';
import styles from './log-screen.module.css';

function byDay(entries: LogEntry[]): [string, LogEntry[]][] {
  const days = new Map<string, LogEntry[]>();
  for (const entry of entries) {
    const day = formatDate(entry.at);
    if (!days.has(day)) days.set(day, []);
    days.get(day)?.push(entry);
  }
  return [...days];
}

export function LogScreen(): ReactNode {
  const query = useDeskPages('log', (desk, after) => desk.members.log({ after }));
  return (
    <Card
      title="Who did what"
      intro="What the staff and the steward have changed, newest first. What readers do is not logged."
    >
      <Paged query={query} label="Reading the log…">
        {(entries) =>
          byDay(entries).map(([day, ofDay]) => (
            <div key={day} className={styles.day}>
              <h3>{day}</h3>
              <ol>
                {ofDay.map((entry, index) => (
                  <li key={index}>
                    <time dateTime={entry.at}>{formatTime(entry.at)}</time>
                    <p>
                      {entry.bySteward ? (
                        'The steward'
                      ) : (
                        <MemberLink account={entry.staff} name={entry.staffName} />
                      )}{' '}
                      <Deed entry={entry} />.
                    </p>
                  </li>
                ))}
              </ol>
            </div>
          ))
        }
      </Paged>
    </Card>
  );
}
