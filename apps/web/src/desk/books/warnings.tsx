import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Notice } from '../../ui/notice.tsx';
import styles from './outcome-list.module.css';

export function WarnedNotice({ books }: { books: number }): ReactNode {
  return (
    books > 0 && (
      <Notice tone="warning">
        {count(books, 'book has', 'books have')} a warning, which is shown below.
      </Notice>
    )
  );
}

/** What readers will miss in a file that was accepted. */
export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  return warnings.map((warning) => (
    <p key={warning} className={styles.warning}>
      <TriangleAlert aria-hidden />
      {warning}
    </p>
  ));
}
