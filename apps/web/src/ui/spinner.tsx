import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './spinner.module.css';

/** Only a picture: the text beside it says what is going on. */
export function Spinner(): ReactNode {
  return <LoaderCircle aria-hidden className={styles.spinner} />;
}

/** Stands in for content that is on its way. It fades in late, so a short wait does not flicker. */
export function Loading({ children }: { children: ReactNode }): ReactNode {
  return (
    <p role="status" className={styles.loading}>
      <Spinner />
      {children}
    </p>
  );
}
