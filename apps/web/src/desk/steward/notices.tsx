import Link from 'next/link';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { useLibraryInfo } from '../../session/library/queries.ts';
import { Stack } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useStaffStatus } from '../desk.tsx';
import { AppointButton } from './appoint-button.tsx';
import { useCandidate, useSteward, useStewardReport } from './queries.ts';

/** For the dashboard. Shows nothing while a steward is at work. */
export function StewardNotice(): ReactNode {
  const isLibrarian = useStaffStatus().roles.includes('librarian');
  const isDemo = useLibraryInfo().data?.demo;
  const steward = useSteward().data;
  if (steward) return <StewardTrouble />;
  return steward === null && isLibrarian && !isDemo && <Offer />;
}

function Offer(): ReactNode {
  const candidate = useCandidate().data;
  return (
    candidate && (
      <Notice title="Let the months turn by themselves">
        <Stack>
          <p>
            A steward starts each month when it is due, and records card payments.{' '}
            <Link href="/desk/steward/">What it can do</Link>
          </p>
          <AppointButton candidate={candidate} />
        </Stack>
      </Notice>
    )
  );
}

/** Only for where a steward is appointed. */
export function StewardTrouble(): ReactNode {
  const { data: report, error } = useStewardReport();
  if (error) {
    return (
      <Notice tone="warning" title="The steward does not answer">
        {error.message} Until it is back, no month starts by itself and card payments wait. Tell whoever runs
        the server.
      </Notice>
    );
  }
  return (
    <>
      {report?.trouble && (
        <Notice tone="warning" title="The steward could not finish its work">
          {report.trouble} It tries again by itself.
        </Notice>
      )}
      {report && report.waiting > 0 && (
        <Notice
          tone="warning"
          title={`${count(report.waiting, 'card payment is', 'card payments are')} not credited yet`}
        >
          Nothing is lost. A payment waits while it needs <Link href="/desk/committee/">the committee</Link>,
          or until a treasurer has been at the desk after a change of staff.
        </Notice>
      )}
    </>
  );
}
