import type { Book } from '@rainforest/client';
import { useMutation, useMutationState } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { CircleCheck, Download, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { keyring } from '../../session/keys/connection.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { refreshKept, useKept } from './kept.ts';

/** A download goes on when she leaves the book's page, and shows again when she comes back. */
export function KeepButton({ book }: { book: Book }): ReactNode {
  const kept = useKept();
  const isKept = kept.data?.some(({ id }) => id === book.id);
  const [bytesDone, setBytesDone] = useState(0);
  const mutationKey = ['keep', book.id];
  const isKeeping = useMutationState({ filters: { mutationKey, status: 'pending' } }).length > 0;
  const keep = useMutation({
    mutationKey,
    mutationFn: async () => (await keyring()).reading.keep(book.id, proxy(setBytesDone)),
    onSettled: refreshKept,
  });
  const discard = useMutation({
    mutationFn: async () => (await keyring()).reading.discard(book.id),
    onSettled: refreshKept,
  });
  const percent = bytesDone > 0 ? ` ${Math.floor((100 * bytesDone) / book.size)}%` : '';
  return (
    <>
      <Button
        icon={isKept ? CircleCheck : Download}
        isPending={isKeeping || discard.isPending || kept.isPending}
        onPress={() => {
          setBytesDone(0);
          (isKept ? discard : keep).mutate();
        }}
      >
        {isKeeping ? `Downloading…${percent}` : isKept ? 'Kept offline' : 'Keep offline'}
      </Button>
      {isKeeping && (
        <Button
          variant="quiet"
          icon={X}
          onPress={() => {
            discard.mutate();
          }}
        >
          Cancel
        </Button>
      )}
      <ErrorNotice error={keep.error ?? discard.error} />
    </>
  );
}
