import type { AccountAlgorithm, Status } from '@rainforest/client';
import { ACCOUNT_ALGORITHMS } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { count } from '../../session/library/format.ts';
import { retryFailed } from '../../session/library/queries.ts';
import { UnlessDemo } from '../../shell/unless-demo.tsx';
import { Choices } from '../../ui/choices.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { Card, Hint, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { usesRetired } from '../standing.ts';
import { reloadStatus, showStatus } from '../status-cache.ts';

export function AlgorithmCard({ status }: { status: Status }): ReactNode {
  return (
    <Card title="Signature algorithm" intro="Your devices sign all that they ask of the library with it.">
      {usesRetired(status) ? (
        <Notice tone="warning">
          Your account signs with {status.algorithm}, which the library has retired. Change it to go on.
        </Notice>
      ) : (
        <p role="status">
          Your account signs with <strong>{status.algorithm}</strong>.
        </p>
      )}
      <UnlessDemo deed="change an account’s algorithm">
        <Row>
          <DialogButton label="Change the algorithm" variant={usesRetired(status) ? 'primary' : undefined}>
            {(close) => <ChangeDialog status={status} onClose={close} />}
          </DialogButton>
        </Row>
      </UnlessDemo>
    </Card>
  );
}

function ChangeDialog({ status, onClose }: { status: Status; onClose: () => void }): ReactNode {
  const allowed = ACCOUNT_ALGORITHMS.filter(({ name }) => !status.retiredAlgorithms.includes(name));
  const [picked, setPicked] = useState(status.algorithm);
  const strongest = allowed.findLast(({ family }) => family === 'ML-DSA') ?? allowed[0];
  const chosen = (allowed.find(({ name }) => name === picked) ?? strongest)?.name ?? picked;
  const change = useMutation({
    mutationFn: async () => (await keyring()).changeAlgorithm(chosen),
    async onSuccess(changed) {
      await showStatus(changed);
      retryFailed();
      onClose();
    },
    onError: reloadStatus,
  });
  return (
    <Dialog title="Change the algorithm" onClose={onClose} isBusy={change.isPending}>
      <p>Your recovery phrase and your other devices go on working, and you can change it again.</p>
      <Hint>
        ML-DSA is quick. SLH-DSA rests on hashes alone, and is slower. Strength is NIST’s category, from 1 to
        5, and the size is that of a signature.
      </Hint>
      <Form action={change} submit={`Sign with ${chosen}`} submitting="Changing…">
        <Choices
          label="Algorithm"
          choices={allowed.map(({ name, strength, sizes }) => ({
            value: name,
            title: name,
            detail: (
              <>
                Strength {strength}
                <br />
                {count(sizes.signature, 'byte')}
              </>
            ),
          }))}
          value={chosen}
          onChange={(name) => {
            setPicked(name as AccountAlgorithm);
          }}
        />
        {chosen.endsWith('s') && (
          <Notice tone="warning" title="This one is slow">
            The sets of SLH-DSA that end in “s” take seconds for every action, even for opening a page.
          </Notice>
        )}
      </Form>
    </Dialog>
  );
}
