// The queue of files to add. It runs on while she visits other screens, and ends when she locks.
import type { AddProgress, AddResult } from '@rainforest/client';
import { skipToken, useQuery } from '@tanstack/react-query';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import type { ChosenFile } from '../chosen-files.ts';
import { keptState } from '../kept-state.ts';
import { ask } from '../queries.ts';

export type Upload = ChosenFile &
  (
    | { state: 'waiting' | 'queued' }
    | { state: 'sending'; bytesDone: number }
    | { state: 'paused'; reason?: string; isUnknown?: boolean }
    | { state: 'refused'; reason: string }
    | { state: 'added' | 'already here'; id: string; title: string; warnings: string[] }
  );

const UNFINISHED = 'rainforest-unfinished-uploads-v1';

let sending: AbortController | undefined;

export const isUnderWay = ({ state }: Upload): boolean =>
  state === 'waiting' || state === 'queued' || state === 'sending';
const isUnfinished = (upload: Upload): boolean => isUnderWay(upload) || upload.state === 'paused';

const queue = keptState<Upload[]>('uploads', [], (uploads) => uploads.some(isUnderWay));
const current = queue.get;

function change(edit: (uploads: Upload[]) => Upload[]): void {
  const uploads = edit(current());
  queue.set(uploads);
  localStorage.setItem(UNFINISHED, String(uploads.filter(isUnfinished).length));
}

/** Unlike `useKeptState`, this draws a long list only once for a burst of progress. */
export function useUploads(): Upload[] {
  return useQuery<Upload[]>({ queryKey: queue.key, queryFn: skipToken }).data ?? [];
}

/** A browser gives a page no way back to its files after a reload, so only their number is kept. */
export function unfinishedLastTime(): number {
  return Number(localStorage.getItem(UNFINISHED));
}

export function addUploads(files: ChosenFile[]): void {
  change((earlier) => [...files.map((file): Upload => ({ ...file, state: 'waiting' })), ...earlier]);
  void sendWaiting();
}

export function resumeUploads(): void {
  change((uploads) =>
    uploads.map((upload) => (upload.state === 'paused' ? { ...upload, state: 'waiting' } : upload)),
  );
  void sendWaiting();
}

export function pauseUploads(): void {
  change((uploads) => uploads.map((upload) => (upload.state === 'waiting' ? paused(upload) : upload)));
  sending?.abort();
}

export function clearUploads(): void {
  change((uploads) => uploads.filter(isUnderWay));
}

const paused = ({ path, file }: ChosenFile, reason?: string): Upload => ({
  path,
  file,
  state: 'paused',
  reason,
});
const isWithWorker = ({ state }: Upload): boolean => state === 'queued' || state === 'sending';

/** Files that are dropped meanwhile wait their turn. */
async function sendWaiting(): Promise<void> {
  const files = current().filter(({ state }) => state === 'waiting');
  if (files.length === 0 || current().some(isWithWorker)) return;
  change((uploads) =>
    uploads.map((upload) => (upload.state === 'waiting' ? { ...upload, state: 'queued' } : upload)),
  );
  const reason = await send(files).then(
    () => undefined,
    (error: unknown) => (error as Error).message,
  );
  change((uploads) => uploads.map((upload) => (isWithWorker(upload) ? paused(upload, reason) : upload)));
  await Promise.all([refresh(BOOKS), sendWaiting()]);
}

async function send(files: ChosenFile[]): Promise<void> {
  // Progress travels on another channel than the results, and may arrive after them.
  const onProgress = ({ index, bytesDone, result }: AddProgress): void => {
    const { file } = files[index] ?? {};
    change((uploads) =>
      uploads.map((upload) => {
        if (upload.file !== file || !isWithWorker(upload)) return upload;
        return result ? settled(upload, result) : { ...upload, state: 'sending', bytesDone };
      }),
    );
  };
  const { signal } = (sending = new AbortController());
  const results = await ask((desk) => desk.addBooks(files, { onProgress, signal }));
  const byFile = new Map(results?.map((result, index) => [files[index]?.file, result]));
  change((uploads) =>
    uploads.map((upload) => {
      const result = byFile.get(upload.file);
      return result ? settled(upload, result) : upload;
    }),
  );
}

function settled(upload: ChosenFile, result: AddResult): Upload {
  const { path, file } = upload;
  if ('id' in result) {
    return {
      path,
      file,
      state: result.duplicate ? 'already here' : 'added',
      id: result.id,
      title: result.title,
      warnings: result.warnings,
    };
  }
  const { outcome, error } = result;
  if (outcome === 'refused') return { path, file, state: 'refused', reason: error.message };
  return { path, file, state: 'paused', reason: error.message, isUnknown: outcome === 'unknown' };
}
