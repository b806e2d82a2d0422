import Link from 'next/link';
import type { ReactNode } from 'react';
import styles from './tabs.module.css';

interface TabsProps {
  label: string;
  tabs: { href: string; label: string }[];
  current: string;
}

/** Links to the screens of one section. */
export function Tabs({ label, tabs, current }: TabsProps): ReactNode {
  return (
    <nav aria-label={label} className={styles.tabs}>
      {tabs.map((tab) => (
        <Link key={tab.href} href={tab.href} aria-current={tab.href === current && 'page'}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
