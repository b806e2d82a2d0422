import type { TitleFile } from '@rainforest/protocol/book';
import { useMutation, useMutationState } from '@tanstack/react-query';
import { CircleCheck, Download, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { refreshKept, useKept } from './kept.ts';

/** A download goes on when she leaves the book's page, and shows again when she comes back. */
export function KeepButton({ file }: { file: TitleFile }): ReactNode {
  const kept = useKept();
  const isKept = kept.data?.some(({ id }) => id === file.id);
  const [bytesDone, setBytesDone] = useState(0);
  const mutationKey = ['keep', file.id];
  const [download] = useMutationState({
    filters: { mutationKey, status: 'pending' },
    select: ({ state }) => state.variables as AbortController,
  });
  const isKeeping = download !== undefined;
  const keep = useMutation({
    mutationKey,
    async mutationFn({ signal }: AbortController) {
      const { reading } = await keyring();
      await reading.keep(file.id, { onProgress: setBytesDone, signal }).catch((error: unknown) => {
        if (!signal.aborted) throw error;
      });
      // She may have cancelled just as it ended.
      if (signal.aborted) await reading.discard(file.id);
    },
    onSettled: refreshKept,
  });
  const discard = useMutation({
    mutationFn: async () => (await keyring()).reading.discard(file.id),
    onSettled: refreshKept,
  });
  const percent = bytesDone > 0 ? ` ${Math.floor((100 * bytesDone) / file.size)}%` : '';
  return (
    <>
      <Button
        icon={isKept ? CircleCheck : Download}
        isPending={isKeeping || discard.isPending || kept.isPending}
        onPress={() => {
          setBytesDone(0);
          if (isKept) discard.mutate();
          else keep.mutate(new AbortController());
        }}
      >
        {isKeeping ? `Downloading…${percent}` : isKept ? 'Kept offline' : 'Keep offline'}
      </Button>
      {isKeeping && (
        <Button
          variant="quiet"
          icon={X}
          onPress={() => {
            download.abort();
          }}
        >
          Cancel
        </Button>
      )}
      <ErrorNotice error={keep.error ?? discard.error} />
    </>
  );
}
