// From the files that she chose to titles, and from what became of a title's files to its one row.
import type { AddProgress } from '@rainforest/client';
import { type LeftOut, sortOut, type Title } from '@rainforest/ebook/folders';
import { type ChosenFile, isVisible } from '../chosen-files.ts';

export type ChosenTitle = Title<ChosenFile & { name: string }>;

export type Stage =
  | { state: 'waiting' | 'queued' }
  | { state: 'sending'; bytesDone: number }
  | { state: 'paused'; reason?: string; isUnknown?: boolean }
  | { state: 'refused'; refusals: LeftOut[] }
  | {
      state: 'added' | 'updated' | 'already here';
      id: string;
      title: string;
      warnings: string[];
      /** Of its other files. */
      refusals: LeftOut[];
    };

export const sizeOf = ({ files }: ChosenTitle): number => files.reduce((sum, { file }) => sum + file.size, 0);

/** A file that she picked is tried whatever it is called. In a folder, only those named as books count. */
export function sortChosen(chosen: ChosenFile[]): { titles: ChosenTitle[]; leftOut: LeftOut[] } {
  const named = chosen.map((file) => ({ ...file, name: file.path }));
  const { titles, leftOut } = sortOut(named);
  const unused = new Set(leftOut.map(({ file }) => file));
  const picked = named.filter((file) => unused.has(file.path) && !file.path.includes('/') && isVisible(file));
  for (const { path } of picked) unused.delete(path);
  return {
    titles: [...titles, ...picked.map((file) => ({ files: [file], sidecars: [] }))],
    leftOut: leftOut.filter(({ file }) => unused.has(file)),
  };
}

/** Undefined while nothing has been heard of any of its files. */
export function stageOf(
  { files }: ChosenTitle,
  heard: ReadonlyMap<ChosenFile | undefined, Omit<AddProgress, 'index'>>,
): Stage | undefined {
  const reports = files.flatMap((file) => heard.get(file) ?? []);
  if (reports.length === 0) return undefined;
  const results = reports.flatMap(({ result }) => result ?? []);
  if (results.length < files.length)
    return { state: 'sending', bytesDone: reports.reduce((sum, { bytesDone }) => sum + bytesDone, 0) };

  const setbacks = results.filter((result) => 'error' in result);
  const unfinished = setbacks.find(({ outcome }) => outcome !== 'refused');
  if (unfinished) {
    const isUnknown = setbacks.some(({ outcome }) => outcome === 'unknown');
    return { state: 'paused', reason: unfinished.error.message, isUnknown };
  }
  const refusals = setbacks.map(({ file, error }) => ({ file, reason: error.message }));
  const accepted = results.filter((result) => 'id' in result);
  if (!accepted[0]) return { state: 'refused', refusals };
  const { id, title } = accepted[0];
  const all = (change: string): boolean => accepted.every((result) => result.change === change);
  const state = all('added') ? 'added' : all('unchanged') ? 'already here' : 'updated';
  return { state, id, title, warnings: [...new Set(accepted.flatMap(({ warnings }) => warnings))], refusals };
}
