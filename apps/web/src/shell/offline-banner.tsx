import { CloudOff } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { useLibraryInfo } from '../session/library/queries.ts';
import styles from './offline-banner.module.css';

export function OfflineBanner(): ReactNode {
  if (useLibraryInfo().data?.isReachable !== false) return null;
  return (
    <p role="status" className={styles.banner}>
      <CloudOff aria-hidden />
      <span>
        The library is unreachable
        {location.protocol === 'https:' &&
          navigator.onLine &&
          ', or this browser does not trust its certificate'}
        . You can still read <Link href="/my-books/">the books you keep offline</Link>.
      </span>
    </p>
  );
}
