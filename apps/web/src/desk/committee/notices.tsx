import Link from 'next/link';
import type { ReactNode } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { useLastBackup } from '../../session/library/queries.ts';
import { Notice } from '../../ui/notice.tsx';
import { useAwaitingHer, useCommittee } from './proposals.ts';

export function AwaitingNotice(): ReactNode {
  const awaiting = useAwaitingHer();
  return (
    awaiting.length > 0 && (
      <Notice tone="warning" title={`${count(awaiting.length, 'proposal awaits', 'proposals await')} you`}>
        {awaiting.length === 1 && awaiting[0]?.summary} <Link href="/desk/committee/">Open the inbox</Link>
      </Notice>
    )
  );
}

/** Shown from a handover until the next backup. */
export function HandoverNotice(): ReactNode {
  const committee = useCommittee().data;
  const last = useLastBackup().data;
  if (!committee || committee.epoch === 1 || last === undefined) return null;
  if (last && new Date(last) > new Date(committee.seatedAt)) return null;
  return (
    <Notice tone="warning" title="The library needs a new backup">
      A new committee took over on {formatDate(committee.seatedAt)}. An older backup would bring back the one
      before. Ask whoever runs the server to make one with <code>rainforest backup</code>.
    </Notice>
  );
}
