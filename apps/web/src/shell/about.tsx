import type { LibraryInfo } from '@rainforest/client/types';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/dialog.tsx';
import { Hint } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';

export function About({ info, onClose }: { info: LibraryInfo; onClose: () => void }): ReactNode {
  return (
    <Dialog title="About this library" onClose={onClose}>
      <p>
        Your keys are made on your device and stay there. Books are decrypted in your browser, and a download
        does not name your account. The server still sees which books your network address fetches, and the
        staff see your name, your subscription and what you pay in at the desk.
      </p>
      {info.attestation === 'simulated' && (
        <Notice tone="warning" title="The enclave is simulated">
          The part of the server that guards accounts and book keys runs without protective hardware, so
          whoever controls its machine can read them. Parts of the cryptography are research that nobody
          outside has audited.
        </Notice>
      )}
      <div>
        <strong>Fingerprint</strong>
        <p>
          <code>{info.fingerprint}</code>
        </p>
      </div>
      <Hint>
        Your device remembers it when you join, and refuses to deal with a library that shows another.
      </Hint>
    </Dialog>
  );
}
