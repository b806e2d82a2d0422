import { formatAmount } from '@rainforest/client/keyless';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Person } from '../session/device/database.ts';
import { AlgorithmLink } from '../ui/error-message.tsx';
import { Notice } from '../ui/notice.tsx';
import { LostAnswers } from './money/lost-answers.tsx';
import { RenewalNotice } from './money/renewal-notice.tsx';
import { usesRetired } from './standing.ts';
import { Suspended } from './suspended.tsx';
import { useStatus } from './unlocking/members-only.tsx';
import { isShutOut } from './unlocking/shut-out.tsx';
import styles from './notices.module.css';

const UNFINISHED = {
  keys: 'Replacing your keys was interrupted, so the lost device may still work.',
  rotation: 'The lost device can still open the library’s books until you rotate.',
  advice: 'Your keys are replaced, and your other devices need the new ones.',
};

/** What a member must hear of on any screen, unless that screen says it already. */
export function AccountNotices({ person }: { person: Person }): ReactNode {
  const path = usePathname();
  return (
    path !== '/account/lost-device/' && (
      <div className={styles.notices}>
        <Notices person={person} path={path} />
      </div>
    )
  );
}

function Notices({ person, path }: { person: Person; path: string }): ReactNode {
  const { data: status, error } = useStatus();
  const isAccount = path === '/account/';
  const hasSubscribeForm = isAccount || path === '/read/';
  if (isShutOut(error)) {
    return (
      !/^\/(account|desk|read)\//.test(path) && (
        <Notice tone="warning" title="This device cannot open your account">
          {error.message} <Link href="/account/">See what to do</Link>
        </Notice>
      )
    );
  }
  if (status && usesRetired(status)) {
    return (
      path !== '/account/security/' && (
        <Notice tone="warning" title={`The library has retired ${status.algorithm}`}>
          Your account signs with it, and can do nothing until you change that. You lose nothing.{' '}
          <AlgorithmLink />
        </Notice>
      )
    );
  }
  return (
    <>
      <LostAnswers />
      {person.unfinished && (
        <Notice tone="warning" title="One step is left after your lost device">
          {UNFINISHED[person.unfinished]} <Link href="/account/lost-device/">Finish now</Link>
        </Notice>
      )}
      {status?.suspended && !hasSubscribeForm && <Suspended account={status.account} />}
      {status?.refund && !isAccount && (
        <Notice>
          The library offers you a refund of {formatAmount(status.refund.amount, status.library)}.{' '}
          <Link href="/account/">Accept or decline it</Link>
        </Notice>
      )}
      {status && !status.suspended && (
        <RenewalNotice status={status} renewal={person.renewal} isBesideForm={hasSubscribeForm} />
      )}
    </>
  );
}
