import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DemoActions } from '../demo/in-worker.ts';
import { keyring } from '../session/keys/connection.ts';
import { useLibraryInfo } from '../session/library/queries.ts';
import { usePresence } from '../session/presence.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/layout.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { TextField } from '../ui/text-field.tsx';

const KEY_NAME = 'Workbench';

export function ApiKeyCard({
  value,
  onChange,
}: {
  value: string;
  onChange: (apiKey: string) => void;
}): ReactNode {
  const presence = usePresence().data;
  const isLibrarian = presence?.isUnlocked && presence.person.roles.includes('librarian');
  const isDemo = useLibraryInfo().data?.demo;
  const creation = useMutation({
    async mutationFn() {
      const worker = await keyring<DemoActions>();
      return isLibrarian ? worker.apiKeys.create(KEY_NAME) : worker.createDemoApiKey(KEY_NAME);
    },
    onSuccess({ key }) {
      onChange(key);
    },
  });
  const isMadeHere = creation.data?.key === value;
  return (
    <Card
      title="Writing to the ledger"
      intro="Only the steps that write need an API key. A librarian makes them at the desk."
    >
      <TextField
        label="API key"
        description={
          isMadeHere
            ? `It is listed at the desk as “${KEY_NAME}”.`
            : 'It signs your requests, and is never sent.'
        }
        type="password"
        autoComplete="off"
        spellCheck="false"
        value={value}
        onChange={onChange}
      />
      {(isLibrarian || isDemo) && (
        <Button
          icon={KeyRound}
          isDisabled={isMadeHere}
          isPending={creation.isPending}
          onPress={() => {
            creation.mutate();
          }}
        >
          {isLibrarian ? 'Make one for me' : 'Ask the demo’s librarian'}
        </Button>
      )}
      <ErrorNotice error={creation.error} />
    </Card>
  );
}
