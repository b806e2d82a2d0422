import type { TitleFile } from '@rainforest/protocol/book';
import { useMutation } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { FetchButton, type Fetching } from './fetch-button.tsx';
import { discard, useKept } from './kept.ts';

export function KeepButton({ file }: { file: TitleFile }): ReactNode {
  const isPinned = useKept().data?.some(({ fileId, isPinned }) => fileId === file.id && isPinned);
  const removal = useMutation({ mutationFn: () => discard([file.id]) });
  async function keep(options: Fetching): Promise<void> {
    await (await keyring()).reading.keep(file.id, options);
  }
  if (!isPinned) return <FetchButton label="Keep offline" file={file} run={keep} />;
  return (
    <>
      <Button
        icon={CircleCheck}
        isPending={removal.isPending}
        onPress={() => {
          removal.mutate();
        }}
      >
        Kept offline
      </Button>
      <ErrorNotice error={removal.error} />
    </>
  );
}
