import { ChevronRight, type LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { ButtonLink } from './button.tsx';
import styles from './section.module.css';

interface SectionProps {
  title: string;
  /** Where the rest is. */
  more?: { href: string; label: string };
  children: ReactNode;
}

export function Section({ title, more, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={styles.section}>
      <header>
        <h2 id={titleId}>{title}</h2>
        {more && (
          <ButtonLink href={more.href} variant="quiet" className={styles.more}>
            {more.label} <ChevronRight aria-hidden />
          </ButtonLink>
        )}
      </header>
      {children}
    </section>
  );
}

/** Says what will come to lie in an empty section. */
export function Vacancy({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactNode {
  return (
    <div className={styles.vacancy}>
      <Icon aria-hidden strokeWidth={1.5} />
      <p>{children}</p>
    </div>
  );
}
