import { RainforestError } from '@rainforest/client/errors';
import type { AddResult } from '@rainforest/client/types';
import { skipToken, useMutation, useQuery } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { keyring } from '../keys/connection.ts';
import { BOOKS, MEMBER, queryClient, refresh } from '../library/queries.ts';

export interface Upload {
  file: File;
  bytesDone: number;
  result?: AddResult;
}

// Kept in the query cache, so the list outlives a visit to another screen but not a lock.
const UPLOADS = [MEMBER, 'uploads'];

function change(edit: (uploads: Upload[]) => Upload[]): void {
  queryClient.setQueryData<Upload[]>(UPLOADS, (uploads = []) => edit(uploads));
}

/** A result is final: progress travels on another channel and may arrive after it. */
function report(file: File | undefined, news: Partial<Upload>): void {
  change((uploads) =>
    uploads.map((upload) => (upload.file === file && !upload.result ? { ...upload, ...news } : upload)),
  );
}

async function send(files: File[]): Promise<void> {
  const results = await (
    await keyring()
  ).books.add(
    files,
    proxy(({ index, bytesDone, result }) => {
      report(files[index], { bytesDone, result });
    }),
  );
  results.forEach((result, index) => {
    report(files[index], { result });
  });
}

export function useUploads(): { uploads: Upload[]; add: (files: File[]) => void; clearFinished: () => void } {
  const { data: uploads = [] } = useQuery<Upload[]>({
    queryKey: UPLOADS,
    queryFn: skipToken,
    gcTime: Infinity,
    structuralSharing: false,
  });
  const { mutate: add } = useMutation({
    // Files that are dropped meanwhile wait their turn.
    scope: { id: 'uploads' },
    mutationFn: send,
    onMutate: (files) => {
      change((earlier) => [...files.map((file) => ({ file, bytesDone: 0 })), ...earlier]);
    },
    onError: (failure, files) => {
      const error = {
        code: failure instanceof RainforestError ? failure.code : 'INTERNAL',
        message: failure.message,
      } as const;
      for (const file of files) report(file, { result: { file: file.name, error } });
    },
    onSettled: () => refresh(BOOKS),
  });
  return {
    uploads,
    add,
    clearFinished: () => {
      change((all) => all.filter((upload) => !upload.result));
    },
  };
}
