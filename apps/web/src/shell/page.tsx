import type { ReactNode } from 'react';
import { useFacts } from '../session/library/queries.ts';
import { classNames } from '../ui/class-names.ts';
import { EmptyState, type EmptyStateProps } from '../ui/empty-state.tsx';
import { Hint, Stack } from '../ui/layout.tsx';
import styles from './page.module.css';

/** Names the browser's tab. */
export function Title({ children }: { children: string }): ReactNode {
  return <title>{`${children} · ${useFacts()?.name ?? 'Rainforest'}`}</title>;
}

export function Column({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return <div className={classNames(styles.column, className)}>{children}</div>;
}

interface PageProps {
  title: string;
  intro?: ReactNode;
  children: ReactNode;
}

export function Page({ title, intro, children }: PageProps): ReactNode {
  return (
    <Column>
      <Title>{title}</Title>
      <header>
        <h1>{title}</h1>
        {intro && <Hint>{intro}</Hint>}
      </header>
      {children}
    </Column>
  );
}

/** One task on one sheet of paper, with what else she might have come for below it. */
export function TaskPage({ title, intro, aside, children }: PageProps & { aside?: ReactNode }): ReactNode {
  return (
    <div className={styles.clearing}>
      <Title>{title}</Title>
      <Stack className={styles.sheet}>
        <header>
          <h1>{title}</h1>
          {intro && <Hint>{intro}</Hint>}
        </header>
        {children}
      </Stack>
      {aside && <Hint className={styles.aside}>{aside}</Hint>}
    </div>
  );
}

/** A whole page that only says why there is nothing else, and where to go. */
export function MessagePage(props: EmptyStateProps): ReactNode {
  return (
    <div className={styles.message}>
      <Title>{props.title}</Title>
      <EmptyState {...props} heading="h1" />
    </div>
  );
}
