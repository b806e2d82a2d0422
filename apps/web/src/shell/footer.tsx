import Link from 'next/link';
import type { ReactNode } from 'react';
import { useLibraryInfo } from '../session/library/queries.ts';
import styles from './footer.module.css';

export function Footer(): ReactNode {
  const info = useLibraryInfo().data;
  return (
    <footer className={styles.footer}>
      <p>Runs on Rainforest.{info?.attestation === 'simulated' && ' Its enclave is simulated.'}</p>
      {info?.facts && (
        <>
          <Link href="/privacy/" prefetch={false}>
            Your privacy
          </Link>
          <Link href="/workbench/" prefetch={false}>
            Workbench
          </Link>
        </>
      )}
    </footer>
  );
}
