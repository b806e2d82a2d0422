'use client';

import { ShieldAlert, Sprout } from 'lucide-react';
import dynamic from 'next/dynamic';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { InterruptedFounding } from '../account/joining/interrupted-founding.tsx';
import { DemoGate } from '../demo/demo-gate.tsx';
import { useLibraryInfo } from '../session/library/queries.ts';
import { usePresence } from '../session/presence.ts';
import { Footer } from '../shell/footer.tsx';
import { Header } from '../shell/header.tsx';
import { OfflineBanner } from '../shell/offline-banner.tsx';
import { MessagePage } from '../shell/page.tsx';
import { ButtonLink } from '../ui/button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import styles from './shell.module.css';

const SavePhrase = dynamic(async () => (await import('../account/security/save-phrase.tsx')).SavePhrase);
const AccountNotices = dynamic(async () => (await import('../account/notices.tsx')).AccountNotices, {
  loading: () => null,
});

/** The frame around every screen but an open book. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.shell}>
      <a
        href="#main"
        className={styles.skip}
        onClick={(event) => {
          // The fragment may name what the screen shows.
          event.preventDefault();
          document.getElementById('main')?.focus();
        }}
      >
        Skip to the content
      </a>
      <Header />
      <DemoGate />
      <main id="main" tabIndex={-1} className={styles.main}>
        <OfflineBanner />
        <WhenReady>{children}</WhenReady>
      </main>
      <Footer />
    </div>
  );
}

/** What must be settled before any screen is of use takes that screen's place. */
function WhenReady({ children }: { children: ReactNode }): ReactNode {
  const info = useLibraryInfo();
  const presence = usePresence().data;
  const isSetup = usePathname() === '/setup/';

  return (
    <Loaded query={info} label="Opening the library…">
      {({ facts }) => {
        if (!isSecureContext) return <NeedsHttps />;
        if (!facts && !isSetup) return <NotFounded />;
        if (facts && presence?.isUnlocked && !presence.person.hasSavedPhrase) {
          return <SavePhrase key={presence.person.keysTag} person={presence.person} />;
        }
        return (
          <>
            {facts && presence?.isUnlocked && (
              <AccountNotices key={presence.person.profile} person={presence.person} />
            )}
            {facts && !isSetup && <InterruptedFounding />}
            {children}
          </>
        );
      }}
    </Loaded>
  );
}

function NeedsHttps(): ReactNode {
  return (
    <MessagePage icon={ShieldAlert} title="This page needs HTTPS or localhost">
      Your keys are made in your browser, which allows that only over a secure connection. Open the library at
      an https:// address, or at localhost on the machine that runs it.
    </MessagePage>
  );
}

function NotFounded(): ReactNode {
  return (
    <MessagePage
      icon={Sprout}
      title="This library is not open yet"
      actions={
        <ButtonLink href="/setup/" variant="primary">
          Found the library
        </ButtonLink>
      }
    >
      If you run it, open the setup link that the server printed when it started, or enter its code here.
    </MessagePage>
  );
}
