import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { useWarmKeyring } from '../../session/keys/use-warm-keyring.ts';
import { refresh } from '../../session/library/queries.ts';
import { PRESENCE } from '../../session/presence.ts';
import { TaskPage } from '../../shell/page.tsx';
import { Form } from '../../ui/form.tsx';
import { TextField } from '../../ui/text-field.tsx';

export function FinishFounding({ libraryName }: { libraryName: string }): ReactNode {
  const [passphrase, setPassphrase] = useState('');
  const finish = useMutation({
    mutationFn: async () => (await keyring()).finishFounding(passphrase),
    onSettled: () => refresh(PRESENCE),
  });
  useWarmKeyring();
  return (
    <TaskPage
      title="Finish founding your library"
      intro={
        <>
          <bdi>{libraryName}</bdi> is open, but this device did not hear back. Your keys are safe here, under
          the passphrase that you chose.
        </>
      }
    >
      <Form action={finish} submit="Finish founding" submitting="Opening your account…">
        <TextField
          label="Passphrase"
          name="password"
          type="password"
          autoComplete="current-password"
          autoFocus
          isRequired
          value={passphrase}
          onChange={setPassphrase}
        />
      </Form>
    </TaskPage>
  );
}
