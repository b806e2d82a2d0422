import type { ReactNode } from 'react';
import { formatDate } from '../../library/format.ts';
import { useLastBackup, useLibraryInfo } from '../../library/queries.ts';
import { Notice } from '../../ui/notice.tsx';
import { useStaffStatus } from '../desk.tsx';
import { daysUntil } from '../rotation/calendar.ts';

const STALE_AFTER_DAYS = 7;

/** A new library has a week to make its first. */
export function BackupNotice(): ReactNode {
  const { foundedAt } = useStaffStatus().library;
  const isDemo = useLibraryInfo().data?.demo;
  const last = useLastBackup().data;
  if (isDemo || last === undefined || daysUntil(last ?? foundedAt) > -STALE_AFTER_DAYS) return null;
  return (
    <Notice
      tone="warning"
      title={last ? `The last backup is from ${formatDate(last)}` : 'This library has no backup'}
    >
      If the server’s disk fails, every deposit, payment and book since {last ? 'then' : 'its founding'} is
      lost. Whoever runs the server can make one with <code>rainforest backup</code>, or one each day with{' '}
      <code>serve --backup-to</code>.
    </Notice>
  );
}
