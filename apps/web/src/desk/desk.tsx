'use client';

import type { Role, Status } from '@rainforest/client';
import {
  CalendarSync,
  ChartColumn,
  ConciergeBell,
  FileSpreadsheet,
  Gift,
  HandCoins,
  KeyRound,
  LibraryBig,
  ListOrdered,
  type LucideIcon,
  ScrollText,
  Settings,
  Signature,
  UsersRound,
} from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { createContext, type ReactNode, use } from 'react';
import { MembersOnly, WithStatus } from '../account/unlocking/members-only.tsx';
import { isStaff } from '../session/presence.ts';
import { Column, MessagePage, Title } from '../shell/page.tsx';
import { Redirect } from '../shell/redirect.tsx';
import { useAwaitingHer } from './committee/proposals.ts';
import { LeftDrafts } from './drafts.tsx';
import { OwedKeys } from './owed-keys.tsx';
import { DecimalsQuestion } from './settings/decimals-question.tsx';
import styles from './desk.module.css';

const COMMITTEE = '/desk/committee/';

/** One with no role is for all the staff. */
const SECTIONS: { href: string; label: string; icon: LucideIcon; role?: Role }[] = [
  { href: '/desk/', label: 'Dashboard', icon: ChartColumn },
  { href: '/desk/books/', label: 'Books', icon: LibraryBig, role: 'librarian' },
  { href: '/desk/import/', label: 'Import', icon: FileSpreadsheet, role: 'librarian' },
  { href: '/desk/lists/', label: 'Lists', icon: ListOrdered, role: 'librarian' },
  { href: '/desk/members/', label: 'Members', icon: UsersRound },
  { href: '/desk/deposits/', label: 'Deposits', icon: HandCoins, role: 'treasurer' },
  { href: '/desk/gifts/', label: 'Gift codes', icon: Gift, role: 'treasurer' },
  { href: COMMITTEE, label: 'Committee', icon: Signature },
  { href: '/desk/settings/', label: 'Settings', icon: Settings, role: 'librarian' },
  { href: '/desk/rotation/', label: 'Rotation', icon: CalendarSync, role: 'librarian' },
  { href: '/desk/api-keys/', label: 'API keys', icon: KeyRound, role: 'librarian' },
  { href: '/desk/log/', label: 'Log', icon: ScrollText },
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
  const allowed = SECTIONS.filter(({ role }) => !role || status.roles.includes(role));
  const current = SECTIONS.findLast(({ href }) => path.startsWith(href));
  if (!isStaff(status)) {
    return (
      <MessagePage icon={ConciergeBell} title="The desk is for staff">
        A librarian can give you a role, and will need your account number, {status.account}.
      </MessagePage>
    );
  }
  if (current && !allowed.includes(current)) return <Redirect to="/desk/" />;
  return (
    <Column>
      <Title>{current && current.href !== '/desk/' ? `${current.label} · Desk` : 'Desk'}</Title>
      <h1>Desk</h1>
      <div className={styles.desk}>
        <nav aria-label="Desk" className={styles.sections}>
          {allowed.map(({ href, label, icon: Icon }) => (
            <Link key={href} href={href} aria-current={href === current?.href && 'page'}>
              <Icon aria-hidden />
              {label}
              {href === COMMITTEE && <AwaitingCount />}
            </Link>
          ))}
        </nav>
        <StaffStatus value={status}>
          <div className={styles.work}>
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
