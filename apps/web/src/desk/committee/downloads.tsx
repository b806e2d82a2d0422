import type { Proposal } from '@rainforest/client';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../ui/download-button.tsx';
import { Row } from '../../ui/layout.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ask } from '../queries.ts';

export function PublicKeyButton({ publicKey }: { publicKey: Uint8Array }): ReactNode {
  return (
    <DownloadButton
      label="Download the public key"
      name="committee.pub"
      content={async () => new Blob([await ask((desk) => desk.publicKeyFile(publicKey))])}
    />
  );
}

/** The file while it awaits a signature, and then what a verifier needs. */
export function FileButtons({ proposal: { id, file, isOpen } }: { proposal: Proposal }): ReactNode {
  const isLibrarian = useStaffStatus().roles.includes('librarian');
  if (file?.signature) {
    const signature = file.signature as Uint8Array<ArrayBuffer>;
    return (
      <Row>
        <DownloadButton
          label="Download the signature"
          name={`${file.name}.sig`}
          content={() => Promise.resolve(new Blob([signature]))}
        />
        <PublicKeyButton publicKey={file.publicKey} />
      </Row>
    );
  }
  return (
    file &&
    isOpen &&
    isLibrarian && (
      <Row>
        <DownloadButton
          label="Download the file"
          name={file.name}
          content={async () =>
            new Blob([(await ask(({ committee }) => committee.file(id))) as Uint8Array<ArrayBuffer>])
          }
        />
      </Row>
    )
  );
}
