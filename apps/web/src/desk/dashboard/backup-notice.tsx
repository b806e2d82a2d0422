import type { Library } from '@rainforest/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatDate, formatTime } from '../../session/library/format.ts';
import { library } from '../../session/library/library.ts';
import { useLastBackup, useLibraryInfo } from '../../session/library/queries.ts';
import { Notice } from '../../ui/notice.tsx';
import { useStaffStatus } from '../desk.tsx';
import { daysUntil } from '../rotation/calendar.ts';

const STALE_AFTER_DAYS = 7;
const ASK_EVERY_MS = 20_000;

const TROUBLES: Record<NonNullable<Awaited<ReturnType<Library['backupTrouble']>>>, string> = {
  FULL: 'The backup has stopped: its disk is full',
  UNREACHABLE: 'The backup has stopped: its disk is missing, or cannot be used',
  DAMAGED: 'Part of the library is damaged, and cannot be backed up',
  BEHIND: 'The backup has fallen behind',
};

/** A new library has a week to make its first. */
export function BackupNotice(): ReactNode {
  const { foundedAt } = useStaffStatus().library;
  const isDemo = useLibraryInfo().data?.demo;
  const last = useLastBackup().data;
  const trouble = useQuery({
    queryKey: ['backup-trouble'],
    queryFn: () => library().backupTrouble(),
    refetchInterval: ASK_EVERY_MS,
  }).data;
  if (trouble) {
    return (
      <Notice tone="warning" title={TROUBLES[trouble]}>
        {last
          ? `It last caught up on ${formatDate(last)} at ${formatTime(last)}.`
          : 'It has not made its first copy yet.'}{' '}
        Tell whoever runs the server, whose output names the cause. The backup goes on by itself once that is
        mended.
      </Notice>
    );
  }
  if (isDemo || last === undefined || daysUntil(last ?? foundedAt) > -STALE_AFTER_DAYS) return null;
  return (
    <Notice
      tone="warning"
      title={last ? `The last backup is from ${formatDate(last)}` : 'This library has no backup'}
    >
      If the server’s disk fails, every deposit, payment and book since {last ? 'then' : 'its founding'} is
      lost. Whoever runs the server can make one with <code>rainforest backup</code>, or keep one up to date
      with <code>serve --backup-to</code>.
    </Notice>
  );
}
