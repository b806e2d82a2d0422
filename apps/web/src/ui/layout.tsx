import { type ReactNode, useId } from 'react';
import { classNames } from './class-names.ts';
import styles from './layout.module.css';

interface BoxProps {
  className?: string;
  children: ReactNode;
}

export function Stack({ className, children }: BoxProps): ReactNode {
  return <div className={classNames(styles.stack, className)}>{children}</div>;
}

export function Row({ className, children }: BoxProps): ReactNode {
  return <div className={classNames(styles.row, className)}>{children}</div>;
}

export function Hint({ className, children }: BoxProps): ReactNode {
  return <p className={classNames(styles.hint, className)}>{children}</p>;
}

export function Card({
  title,
  intro,
  className,
  children,
}: BoxProps & { title: string; intro?: ReactNode }): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={classNames(styles.stack, styles.card, className)}>
      <header className={styles.heading}>
        <h2 id={titleId}>{title}</h2>
        {intro && <Hint>{intro}</Hint>}
      </header>
      {children}
    </section>
  );
}

export function Badge({
  tone = 'plain',
  children,
}: {
  tone?: 'plain' | 'good';
  children: ReactNode;
}): ReactNode {
  return <span className={classNames(styles.badge, tone === 'good' && styles.good)}>{children}</span>;
}

/** Names and their values. A row with no value is left out. */
export function FactList({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts)
        .filter(([, value]) => value !== null && value !== undefined)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Two fields side by side where there is room. */
export function Pair({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.pair}>{children}</div>;
}
