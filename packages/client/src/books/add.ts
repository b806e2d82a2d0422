import type { BookFile, BookFormat } from '@rainforest/ebook';
import { titlesIn } from '@rainforest/ebook/folders';
import type { Actor } from '../actor.ts';
import { type Held, type Outcome, takeIn } from './intake.ts';
import type { Setback } from './setbacks.ts';

export type AddResult =
  | {
      file: string;
      /** Of its title, which the files of one Calibre book share. */
      id: string;
      title: string;
      creators: string[];
      hasCover: boolean;
      format: BookFormat;
      /** To its title. */
      change: Held['change'];
      /** The library had the title already. */
      duplicate: boolean;
      /** What readers will miss in the file, as sentences. */
      warnings: string[];
    }
  | ({ file: string } & Setback);

export interface AddProgress {
  /** Its place in the list of files. */
  index: number;
  bytesDone: number;
  /** Set once the file is in the library, or has failed. */
  result?: AddResult;
}

export interface AddOptions {
  onProgress?: (progress: AddProgress) => void;
  /** Stops the work. Books that are uploaded by then are still added and reported, and then the call rejects. */
  signal?: AbortSignal;
}

export async function addBooks(
  actor: Actor,
  files: BookFile[],
  { onProgress, signal }: AddOptions,
): Promise<AddResult[]> {
  const titles = titlesIn(
    files.map((file, index) => ({ name: file.name, size: file.size, read: file.read.bind(file), index })),
  );
  const results: AddResult[] = [];
  await takeIn(actor, titles, {
    signal,
    onProgress(title, place, bytesDone, outcome) {
      const { index = 0, name = '' } = titles[title]?.files[place] ?? {};
      const result = outcome && (results[index] = resultOf(name, outcome));
      onProgress?.({ index, bytesDone, ...(result && { result }) });
    },
  });
  // Sidecars have left gaps.
  return results.flat();
}

function resultOf(file: string, outcome: Outcome): AddResult {
  if ('error' in outcome) return { file, ...outcome };
  const { id, details, hasCover, format, change, warnings } = outcome;
  const { title, creators } = details;
  return { file, id, title, creators, hasCover, format, change, duplicate: change !== 'added', warnings };
}
