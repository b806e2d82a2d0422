'use client';

import { type ReactNode, useState } from 'react';
import { useWarmKeyring } from '../session/keys/use-warm-keyring.ts';
import { useLibraryInfo } from '../session/library/queries.ts';
import { usePresence } from '../session/presence.ts';
import { Page } from '../shell/page.tsx';
import { Card, Hint, Stack } from '../ui/layout.tsx';
import { Segmented } from '../ui/segmented.tsx';
import { ApiKeyCard } from './api-key-card.tsx';
import { Encrypting } from './encrypting.tsx';
import { Proving } from './proving.tsx';
import { Signing } from './signing.tsx';
import { Updating } from './updating.tsx';
import styles from './workbench.module.css';

const EXPERIMENTS = { sign: 'Signing', encrypt: 'Encrypting', prove: 'Proving', update: 'Updating' };

export function WorkbenchScreen(): ReactNode {
  useWarmKeyring();
  const presence = usePresence().data;
  return (
    <Page
      title="Workbench"
      intro="Try the library’s cryptography with keys of your own, which are forgotten when you leave this page."
    >
      {/* Locking ends the worker and any step in it, and must not leave a librarian’s API key behind. */}
      <Bench key={presence?.isUnlocked ? presence.person.profile : undefined} />
    </Page>
  );
}

function Bench(): ReactNode {
  const [shown, setShown] = useState<keyof typeof EXPERIMENTS>('sign');
  const [typedKey, setTypedKey] = useState('');
  const apiKey = typedKey.trim() || undefined;
  const isSimulated = useLibraryInfo().data?.attestation === 'simulated';
  // Each experiment stays mounted, so that it keeps its results.
  return (
    <div className={styles.bench}>
      <Stack>
        <div className={styles.experiments}>
          <Segmented label="Experiment" options={EXPERIMENTS} value={shown} onChange={setShown} />
        </div>
        <div hidden={shown !== 'sign'}>
          <Card
            title="Sign a message"
            intro="Every payment in this library is signed, by default with ML-DSA."
          >
            <Signing />
          </Card>
        </div>
        <div hidden={shown !== 'encrypt'}>
          <Card title="Encrypt to a public key" intro="ML-KEM seals every request to this library’s enclave.">
            <Encrypting />
          </Card>
        </div>
        <div hidden={shown !== 'prove'}>
          <Card
            title="Prove that you know a secret"
            intro="The same kind of proof shows that a reader can pay, while her balance stays hidden."
          >
            <Proving apiKey={apiKey} />
          </Card>
        </div>
        <div hidden={shown !== 'update'}>
          <Card
            title="Change a key without decrypting"
            intro="This is how the library moves the keys of its books to a new key each month."
          >
            <Updating apiKey={apiKey} />
          </Card>
        </div>
      </Stack>
      <Stack className={styles.aside}>
        <ApiKeyCard value={typedKey} onChange={setTypedKey} />
        <Hint>
          Times are measured on this device. A step’s first run also loads its code, so run it twice.
        </Hint>
        {isSimulated && (
          <Hint>This enclave is simulated, so whoever runs its server can see all that it sees.</Hint>
        )}
      </Stack>
    </div>
  );
}
