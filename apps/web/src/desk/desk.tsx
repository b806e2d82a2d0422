'use client';

import type { Role, Status } from '@rainforest/client/types';
import { BookPlus, CalendarSync, ConciergeBell, HandCoins, type LucideIcon, UsersRound } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { createContext, type ReactNode, use } from 'react';
import { MembersOnly, WithStatus } from '../people/members-only.tsx';
import { MessagePage, Page } from '../shell/page.tsx';
import { Redirect } from '../shell/redirect.tsx';
import styles from './desk.module.css';

const SECTIONS: { href: string; label: string; icon: LucideIcon; role: Role }[] = [
  { href: '/desk/', label: 'Books', icon: BookPlus, role: 'librarian' },
  { href: '/desk/deposits/', label: 'Deposits', icon: HandCoins, role: 'treasurer' },
  { href: '/desk/roles/', label: 'Roles', icon: UsersRound, role: 'librarian' },
  { href: '/desk/rotation/', label: 'Rotation', icon: CalendarSync, role: 'librarian' },
];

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
  const allowed = SECTIONS.filter(({ role }) => status.roles.includes(role));
  if (!allowed[0]) {
    return (
      <MessagePage icon={ConciergeBell} title="The desk is for staff">
        A librarian can give you a role, and will need your account number, {status.account}.
      </MessagePage>
    );
  }
  if (SECTIONS.some((section) => section.href === path && !allowed.includes(section)))
    return <Redirect to={allowed[0].href} />;
  return (
    <Page title="Desk">
      <div className={styles.desk}>
        <nav aria-label="Desk" className={styles.sections}>
          {allowed.map(({ href, label, icon: Icon }) => (
            <Link key={href} href={href} aria-current={href === path && 'page'}>
              <Icon aria-hidden />
              {label}
            </Link>
          ))}
        </nav>
        <StaffStatus value={status}>
          <div className={styles.work}>{children}</div>
        </StaffStatus>
      </div>
    </Page>
  );
}
