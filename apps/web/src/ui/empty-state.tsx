import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from './layout.tsx';
import styles from './empty-state.module.css';

export interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  heading?: 'h1' | 'h2';
  /** The ways out. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** Fills the place of content that is absent, refused or failed. */
export function EmptyState({
  icon: Icon,
  title,
  heading: Heading = 'h2',
  actions,
  children,
}: EmptyStateProps): ReactNode {
  return (
    <section className={styles.empty}>
      <span className={styles.icon}>
        <Icon aria-hidden strokeWidth={1.5} />
      </span>
      <Heading>{title}</Heading>
      {children && <p role="status">{children}</p>}
      {actions && <Row className={styles.actions}>{actions}</Row>}
    </section>
  );
}
