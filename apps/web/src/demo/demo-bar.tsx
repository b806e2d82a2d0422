import type { DemoRole } from '@rainforest/protocol/demo';
import { useQuery } from '@tanstack/react-query';
import { BookOpen, ConciergeBell, Footprints } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { usePresence } from '../session/presence.ts';
import { classNames } from '../ui/class-names.ts';
import { fetchKeys } from './demo-server.ts';
import styles from './demo-bar.module.css';

const ROLES = [
  ['reader', BookOpen],
  ['librarian', ConciergeBell],
] as const;

export function DemoBar(): ReactNode {
  const keys = useQuery({ queryKey: ['demo', 'keys'], queryFn: fetchKeys }).data;
  const presence = usePresence().data;
  const path = usePathname();
  const person = presence?.isUnlocked ? presence.person : undefined;
  const isIn = (role: DemoRole): boolean => person !== undefined && person.account === keys?.[role].account;
  const isWelcome = presence !== undefined && !person && path === '/';
  const mayNeedPassphrase = person ? path.startsWith('/account/') : Boolean(presence?.person);

  return (
    <section aria-label="Demo" className={classNames(styles.band, isWelcome && styles.welcome)}>
      {isWelcome ? (
        <p>
          <strong>This is a demo</strong> The ledger and the cryptography are real. The members and the money
          are not, and all of it is deleted when the server stops.
        </p>
      ) : (
        <p>
          <strong>Demo</strong> {person && <span className={styles.who}>You are {person.name}.</span>}{' '}
          {keys && mayNeedPassphrase && (
            <>
              The passphrase is <code>{keys.passphrase}</code>.
            </>
          )}
        </p>
      )}
      <div className={styles.doors}>
        {ROLES.map(([role, Icon]) => (
          <Link key={role} href={`/demo/enter/?as=${role}`} prefetch={false} aria-current={isIn(role)}>
            <Icon aria-hidden />
            <span>
              <span className={styles.verb}>Enter as</span> <span className={styles.noun}>{role}</span>
            </span>
          </Link>
        ))}
        <Link href="/demo/" prefetch={false} aria-current={path === '/demo/' && 'page'}>
          <Footprints aria-hidden />
          <span>
            <span className={styles.verb}>Take the</span> <span className={styles.noun}>tour</span>
          </span>
        </Link>
      </div>
    </section>
  );
}
