import type { Status } from '@rainforest/client';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Person } from '../session/device/database.ts';
import { Column, Title } from '../shell/page.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { MembersOnly, usePerson, WithStatus } from './unlocking/members-only.tsx';
import styles from './account-page.module.css';

const SECTIONS = [
  { href: '/account/', label: 'Subscription' },
  { href: '/account/receipts/', label: 'Receipts' },
  { href: '/account/devices/', label: 'Devices' },
  { href: '/account/security/', label: 'Security' },
];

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
          <Title>{`${SECTIONS.find(({ href }) => href === path)?.label ?? 'Account'} · Your account`}</Title>
          <h1>Your account</h1>
          <Tabs label="Account" tabs={SECTIONS} current={path} />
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
