import type { Policy } from '@rainforest/client';
import { RainforestError } from '@rainforest/protocol/errors';
import { FolderOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { formatSize } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { AskDialog } from './ask-dialog.tsx';
import { usePolicyFields } from './policy-fields.tsx';
import styles from './committee.module.css';

export function PolicyDialog({ policy, onClose }: { policy: Policy; onClose: () => void }): ReactNode {
  const { fields, read } = usePolicyFields(policy);
  return (
    <AskDialog
      title="Change the policy"
      wish={() => ({ kind: 'policy', policy: read() })}
      onAsked={onClose}
      onCancel={onClose}
    >
      {fields}
      <Hint>The policy, the members and the retired algorithms always need the committee.</Hint>
    </AskDialog>
  );
}

export function TreasuryDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <AskDialog
      title="Take over the treasury?"
      wish={() => ({ kind: 'treasury' })}
      onAsked={onClose}
      onCancel={onClose}
    >
      <p>
        This is for when no treasurer can appoint another, as when the only one’s device is stolen. You become
        the only treasurer, under a new treasury key.
      </p>
      <Notice tone="warning">
        Earlier deposits and gift codes keep their value, and the desk shows their amounts and codes if you
        sit on the committee and a treasurer has been at the desk since you took your seat.
      </Notice>
    </AskDialog>
  );
}

const ABOUT_FILES = {
  file: {
    title: 'Sign a file',
    intro: (
      <>
        The members can read the file, of up to 64 MiB, before they approve. The result is an ordinary
        ML-DSA-44 signature, which anyone can verify.
      </>
    ),
  },
  enclave: {
    title: 'Admit an enclave',
    intro: (
      <>
        Choose the file that the new organisation wrote with <code>rainforest network apply</code>. Its
        enclave gets the secret that opens all the library’s records, for good.
      </>
    ),
  },
};

export function FileDialog({ kind, onClose }: { kind: 'file' | 'enclave'; onClose: () => void }): ReactNode {
  const [file, setFile] = useState<File>();
  const { title, intro } = ABOUT_FILES[kind];
  return (
    <AskDialog
      title={title}
      wish={() => {
        if (!file) throw new RainforestError('BAD_INPUT', 'Choose a file first.');
        return { kind, file };
      }}
      onAsked={onClose}
      onCancel={onClose}
    >
      <p>{intro}</p>
      <Row>
        <FileTrigger
          onSelect={(files) => {
            setFile(files?.[0] ?? file);
          }}
        >
          <Button icon={FolderOpen}>Choose a file</Button>
        </FileTrigger>
        <span role="status" className={styles.sentences}>
          {file && (
            <>
              <bdi>{file.name}</bdi>, {formatSize(file.size)}
            </>
          )}
        </span>
      </Row>
    </AskDialog>
  );
}
