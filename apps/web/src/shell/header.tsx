import {
  BookMarked,
  ConciergeBell,
  House,
  KeyRound,
  LibraryBig,
  Lock,
  type LucideIcon,
  Moon,
  Sun,
  UserRound,
  UserRoundPlus,
} from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import type { Presence } from '../session/device/people.ts';
import { useFacts } from '../session/library/queries.ts';
import { isStaff, lock, usePresence } from '../session/presence.ts';
import { Button, IconButton } from '../ui/button.tsx';
import { setTheme, useTheme } from '../ui/theme.ts';
import styles from './header.module.css';

interface Destination {
  href: string;
  label: string;
  icon: LucideIcon;
}

function destinations(presence: Presence | undefined): Destination[] {
  const open = [
    { href: '/', label: 'Home', icon: House },
    { href: '/catalogue/', label: 'Catalogue', icon: LibraryBig },
  ];
  if (!presence) return open;
  if (!presence.person) {
    return [
      ...open,
      { href: '/recover/', label: 'Sign in', icon: KeyRound },
      { href: '/join/', label: 'Join', icon: UserRoundPlus },
    ];
  }
  if (!presence.isUnlocked) return [...open, { href: '/unlock/', label: 'Unlock', icon: KeyRound }];
  return [
    ...open,
    { href: '/my-books/', label: 'My books', icon: BookMarked },
    ...(isStaff(presence.person) ? [{ href: '/desk/', label: 'Desk', icon: ConciergeBell }] : []),
    { href: '/account/', label: 'Account', icon: UserRound },
  ];
}

export function Header(): ReactNode {
  const facts = useFacts();
  const presence = usePresence().data;
  const path = usePathname();
  const otherTheme = useTheme() === 'dark' ? 'light' : 'dark';
  const isSavingPhrase = presence?.isUnlocked && !presence.person.hasSavedPhrase;

  return (
    <header className={styles.header}>
      <div className={styles.bar}>
        <Link href="/" prefetch={false} className={styles.brand}>
          <img src="/icon.svg" alt="" width={38} height={38} />
          <span dir="auto">{facts?.name ?? 'Rainforest'}</span>
        </Link>
        {facts && !isSavingPhrase && (
          <nav aria-label="Main" className={styles.links}>
            {destinations(presence).map(({ href, label, icon: Icon }) => (
              <Link
                key={href}
                href={href}
                prefetch={false}
                aria-current={(href === '/' ? path === href : path.startsWith(href)) && 'page'}
              >
                <Icon aria-hidden />
                {label}
              </Link>
            ))}
          </nav>
        )}
        {presence?.isUnlocked && (
          <Button variant="quiet" icon={Lock} className={styles.lock} onPress={() => void lock()}>
            Lock
          </Button>
        )}
        <IconButton
          icon={otherTheme === 'dark' ? Moon : Sun}
          label={`Use the ${otherTheme} theme`}
          onPress={() => {
            setTheme(otherTheme);
          }}
        />
      </div>
    </header>
  );
}
