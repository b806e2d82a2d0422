import type { ReactNode } from 'react';
import styles from './outcome-list.module.css';

/** What became of each of many files or rows. It scrolls, so that what follows it stays within reach. */
export function OutcomeList({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} tabIndex={0} className={styles.list}>
      {children}
    </ul>
  );
}

interface OutcomeProps {
  tone?: 'good' | 'bad';
  icon: ReactNode;
  name: ReactNode;
  children: ReactNode;
}

export function Outcome({ tone, icon, name, children }: OutcomeProps): ReactNode {
  return (
    <li className={tone && styles[tone]}>
      {icon}
      <strong>
        <bdi>{name}</bdi>
      </strong>
      <div>{children}</div>
    </li>
  );
}
