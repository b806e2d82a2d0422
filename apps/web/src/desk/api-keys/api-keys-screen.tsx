'use client';

import { useMutation } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { keepSecret, useKeptSecret } from '../../session/kept-secret.ts';
import { MEMBER, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { CopyButton } from '../../ui/copy-button.tsx';
import { Form } from '../../ui/form.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useDraft } from '../drafts.tsx';
import { ask } from '../queries.ts';
import { ApiKeyList } from './api-key-list.tsx';

export function ApiKeysScreen(): ReactNode {
  const [name, changeName] = useDraft({ href: '/desk/api-keys/', label: 'A new API key' }, '');
  const made = useKeptSecret('api-key');
  const creation = useMutation({
    mutationFn: () => ask((desk) => desk.apiKeys.create(name)),
    async onSuccess(created) {
      await keepSecret('api-key', created);
      changeName(() => '');
      await refresh(MEMBER);
    },
  });
  return (
    <>
      <Card
        title="Make an API key"
        intro={
          <>
            With one, a program can record proofs and store ciphertexts on the ledger, as on{' '}
            <Link href="/workbench/">the workbench</Link>. It opens no book and no account, but what it stores
            takes room on your disk for good.
          </>
        }
      >
        {made ? (
          <NewKey made={made} onDone={() => void keepSecret('api-key', null)} />
        ) : (
          <Form action={creation} submit="Make the key" submitting="Making the key…">
            <TextField
              label="Name"
              description="Who or what it is for, so that you know later which to revoke."
              autoComplete="off"
              isRequired
              value={name}
              onChange={(typed) => {
                changeName(() => typed);
              }}
            />
          </Form>
        )}
      </Card>
      <Card title="Keys so far">
        <ApiKeyList />
      </Card>
    </>
  );
}

function NewKey({ made, onDone }: { made: { name: string; key: string }; onDone: () => void }): ReactNode {
  return (
    <>
      <Notice tone="warning" title="Copy the key now">
        The library keeps only its hash, so it cannot be shown again once you close this.
      </Notice>
      <TextField label={`API key for ${made.name}`} value={made.key} rows={2} isCode isReadOnly autoFocus />
      <Row>
        <CopyButton text={made.key} />
        <Button variant="primary" onPress={onDone}>
          I have saved it
        </Button>
      </Row>
    </>
  );
}
