import type { Status } from '@rainforest/client';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Person } from '../session/device/database.ts';
import { Column, Title } from '../shell/page.tsx';
import { MembersOnly, usePerson, WithStatus } from './unlocking/members-only.tsx';
import styles from './account-page.module.css';

const SECTIONS: Record<string, string> = {
  '/account/': 'Subscription',
  '/account/receipts/': 'Receipts',
  '/account/devices/': 'Devices',
  '/account/security/': 'Security',
};

interface AccountPageProps {
  children: (status: Status, person: Person) => ReactNode;
}

/** The frame that the account's sections share. */
export function AccountPage({ children }: AccountPageProps): ReactNode {
  return (
    <MembersOnly>
      <Sections>{children}</Sections>
    </MembersOnly>
  );
}

function Sections({ children }: AccountPageProps): ReactNode {
  const path = usePathname();
  const person = usePerson();
  return (
    <WithStatus>
      {(status) => (
        <Column>
          <Title>{`${SECTIONS[path] ?? 'Account'} · Your account`}</Title>
          <h1>Your account</h1>
          <nav aria-label="Account" className={styles.sections}>
            {Object.entries(SECTIONS).map(([href, label]) => (
              <Link key={href} href={href} aria-current={href === path && 'page'}>
                {label}
              </Link>
            ))}
          </nav>
          {children(status, person)}
        </Column>
      )}
    </WithStatus>
  );
}

/** Cards in two columns where there is room. */
export function Columns({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.columns}>{children}</div>;
}
