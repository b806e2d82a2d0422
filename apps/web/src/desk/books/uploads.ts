// The queue of titles to add. It runs on while she visits other screens, and ends when she locks.
import type { AddProgress } from '@rainforest/client';
import type { LeftOut } from '@rainforest/ebook/folders';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import type { ChosenFile } from '../chosen-files.ts';
import { keptState } from '../kept-state.ts';
import { ask } from '../queries.ts';
import { type ChosenTitle, sortChosen, type Stage, stageOf } from './upload-stages.ts';

export type Upload = Stage & { chosen: ChosenTitle; drop: number };

const UNFINISHED = 'rainforest-unfinished-uploads-v1';
/** Each file reports several times, and each change of the queue goes through all its titles. */
const PROGRESS_EVERY_MS = 100;

let drops = 0;
let sending: AbortController | undefined;

export const isUnderWay = ({ state }: Upload): boolean =>
  state === 'waiting' || state === 'queued' || state === 'sending';
const isUnfinished = (upload: Upload): boolean => isUnderWay(upload) || upload.state === 'paused';
const isWithWorker = ({ state }: Upload): boolean => state === 'queued' || state === 'sending';

export const filesIn = (uploads: Upload[]): number =>
  uploads.reduce((sum, { chosen }) => sum + chosen.files.length, 0);

export const queue = keptState<Upload[]>('uploads', [], (uploads) => uploads.some(isUnderWay));
export const leftOut = keptState<LeftOut[]>('left-out', []);

function change(uploads: Upload[]): void {
  queue.set(uploads);
  localStorage.setItem(UNFINISHED, String(filesIn(uploads.filter(isUnfinished))));
}

/** Moves each upload for which `next` has a stage. */
function advance(next: (upload: Upload) => Stage | false | undefined): void {
  change(
    queue.get().map((upload) => {
      const stage = next(upload);
      return stage ? { ...stage, chosen: upload.chosen, drop: upload.drop } : upload;
    }),
  );
}

/** A browser gives a page no way back to its files after a reload, so only their number is kept. */
export function unfinishedLastTime(): number {
  return Number(localStorage.getItem(UNFINISHED));
}

export function addUploads(files: ChosenFile[]): void {
  const sorted = sortChosen(files);
  const paths = new Set(files.map(({ path }) => path));
  leftOut.set([...sorted.leftOut, ...leftOut.get().filter(({ file }) => !paths.has(file))]);
  const drop = ++drops;
  change([...sorted.titles.map((chosen): Upload => ({ chosen, drop, state: 'waiting' })), ...queue.get()]);
  void sendWaiting();
}

export function resumeUploads(): void {
  advance(({ state }) => state === 'paused' && { state: 'waiting' });
  void sendWaiting();
}

export function pauseUploads(): void {
  advance(({ state }) => state === 'waiting' && { state: 'paused' });
  sending?.abort();
}

export function clearUploads(): void {
  change(queue.get().filter(isUnderWay));
  leftOut.set([]);
}

/** One drop at a time, since two may have the same paths, by which the SDK tells what makes a title. */
async function sendWaiting(): Promise<void> {
  const oldest = queue.get().findLast(({ state }) => state === 'waiting');
  if (!oldest || queue.get().some(isWithWorker)) return;
  advance(({ state, drop }) => state === 'waiting' && drop === oldest.drop && { state: 'queued' });
  const titles = queue
    .get()
    .filter(isWithWorker)
    .map(({ chosen }) => chosen);
  const reason = await send(titles).then(
    () => undefined,
    (error: unknown) => (error as Error).message,
  );
  advance((upload) => isWithWorker(upload) && { state: 'paused', reason });
  await Promise.all([refresh(BOOKS), sendWaiting()]);
}

async function send(titles: ChosenTitle[]): Promise<void> {
  const files = titles.flatMap((title) => [...title.files, ...title.sidecars]);
  const heard = new Map<ChosenFile | undefined, Omit<AddProgress, 'index'>>();
  const show = (): void => {
    advance((upload) => isWithWorker(upload) && stageOf(upload.chosen, heard));
  };
  const onProgress = ({ index, ...progress }: AddProgress): void => {
    // Progress travels on another channel than the results, and may arrive after them.
    if (!heard.get(files[index])?.result) heard.set(files[index], progress);
  };
  const { signal } = (sending = new AbortController());
  const timer = setInterval(show, PROGRESS_EVERY_MS);
  try {
    const results = await ask((desk) => desk.addBooks(files, { onProgress, signal }));
    const books = titles.flatMap((title) => title.files);
    for (const [place, result] of results?.entries() ?? []) heard.set(books[place], { bytesDone: 0, result });
  } finally {
    clearInterval(timer);
    show();
  }
}
