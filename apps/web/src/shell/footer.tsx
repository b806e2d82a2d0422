import dynamic from 'next/dynamic';
import { type ReactNode, useState } from 'react';
import { useLibraryInfo } from '../library/queries.ts';
import { Button } from '../ui/button.tsx';
import styles from './footer.module.css';

const About = dynamic(async () => (await import('./about.tsx')).About, { loading: () => null });

export function Footer(): ReactNode {
  const info = useLibraryInfo().data;
  const [isAboutOpen, setAboutOpen] = useState(false);
  return (
    <footer className={styles.footer}>
      <p>Runs on Rainforest.{info?.attestation === 'simulated' && ' Its enclave is simulated.'}</p>
      {info && (
        <Button
          variant="quiet"
          onPress={() => {
            setAboutOpen(true);
          }}
        >
          About this library
        </Button>
      )}
      {info && isAboutOpen && (
        <About
          info={info}
          onClose={() => {
            setAboutOpen(false);
          }}
        />
      )}
    </footer>
  );
}
