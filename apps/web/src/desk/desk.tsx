'use client';

import type { Role, Status } from '@rainforest/client';
import { ConciergeBell } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { createContext, type ReactNode, use } from 'react';
import { MembersOnly, WithStatus } from '../account/unlocking/members-only.tsx';
import { isStaff } from '../session/presence.ts';
import { Column, MessagePage, Title } from '../shell/page.tsx';
import { Redirect } from '../shell/redirect.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { useAwaitingHer } from './committee/proposals.ts';
import { LeftDrafts } from './drafts.tsx';
import { OwedKeys } from './owed-keys.tsx';
import { COMMITTEE, SECTIONS } from './sections.ts';
import { DecimalsQuestion } from './settings/decimals-question.tsx';
import styles from './desk.module.css';

const StaffStatus = createContext<Status | null>(null);

/** Of the person at the desk. */
export function useStaffStatus(): Status {
  return use(StaffStatus) as Status;
}

export function Desk({ children }: { children: ReactNode }): ReactNode {
  return (
    <MembersOnly>
      <WithStatus>{(status) => <Sections status={status}>{children}</Sections>}</WithStatus>
    </MembersOnly>
  );
}

function Sections({ status, children }: { status: Status; children: ReactNode }): ReactNode {
  const path = usePathname();
  const mayUse = ({ role }: { role?: Role }): boolean => !role || status.roles.includes(role);
  const isHere = ({ href }: { href: string }): boolean => path.startsWith(href);
  const section = SECTIONS.findLast(({ screens }) => screens.some(isHere));
  const current = section?.screens.find(isHere);
  const tabs = section?.screens.filter(mayUse) ?? [];
  if (!isStaff(status)) {
    return (
      <MessagePage icon={ConciergeBell} title="The desk is for staff">
        A librarian can give you a role, and will need your account number, {status.account}.
      </MessagePage>
    );
  }
  if (current && !mayUse(current)) return <Redirect to="/desk/" />;
  return (
    <Column>
      <Title>{current && current.href !== '/desk/' ? `${current.label} · Desk` : 'Desk'}</Title>
      <h1>Desk</h1>
      <div className={styles.desk}>
        <nav aria-label="Desk" className={styles.sections}>
          {SECTIONS.filter(({ screens }) => mayUse(screens[0])).map(
            ({ label, icon: Icon, screens: [{ href }] }) => (
              <Link key={href} href={href} aria-current={label === section?.label}>
                <Icon aria-hidden />
                {label}
                {href === COMMITTEE && <AwaitingCount />}
              </Link>
            ),
          )}
        </nav>
        <StaffStatus value={status}>
          <div className={styles.work}>
            {section && current && tabs.length > 1 && (
              <Tabs label={section.label} tabs={tabs} current={current.href} />
            )}
            <DecimalsQuestion status={status} />
            <OwedKeys />
            <LeftDrafts />
            {children}
          </div>
        </StaffStatus>
      </div>
    </Column>
  );
}

function AwaitingCount(): ReactNode {
  const { length } = useAwaitingHer();
  return (
    length > 0 && (
      <span role="img" aria-label={`${length} awaiting you`} className={styles.count}>
        {length}
      </span>
    )
  );
}
