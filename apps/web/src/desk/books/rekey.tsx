import type { Book } from '@rainforest/client';
import { useMutation } from '@tanstack/react-query';
import { KeyRound } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';

export function Rekey({ book }: { book: Book }): ReactNode {
  const [progress, setProgress] = useState({ bytesDone: 0, size: 1 });
  const rekey = useMutation({
    mutationFn: async () => {
      setProgress({ bytesDone: 0, size: 1 });
      await (await keyring()).books.rekey(book.id, { onProgress: setProgress });
    },
  });
  useLeaveWarning(rekey.isPending);
  return (
    <Card
      title="If its key has leaked"
      intro="Your browser fetches the book and encrypts it again under a new key. Subscribers read on undisturbed. Copies that people already have cannot be taken back."
    >
      {rekey.isPending && (
        <ProgressBar label="Encrypting again" done={progress.bytesDone} total={progress.size} />
      )}
      {rekey.isSuccess && (
        <Notice tone="success">The book has a new key, and its old copy is no longer served.</Notice>
      )}
      <ErrorNotice error={rekey.error} />
      <Row>
        <Button
          icon={KeyRound}
          isPending={rekey.isPending}
          onPress={() => {
            rekey.mutate();
          }}
        >
          {rekey.isPending ? 'Encrypting again…' : 'Give it a new key'}
        </Button>
      </Row>
    </Card>
  );
}
