import type { BookFile } from '@rainforest/ebook';
import type { Actor } from '../actor.ts';
import { type Outcome, takeIn } from './intake.ts';
import type { Setback } from './setbacks.ts';

export type AddResult =
  | {
      file: string;
      id: string;
      title: string;
      creators: string[];
      hasCover: boolean;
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
  const resultOf = (outcome: Outcome, index: number): AddResult => {
    const file = files[index]?.name ?? '';
    if ('error' in outcome) return { file, ...outcome };
    const { id, details, hasCover, duplicate, warnings } = outcome;
    return { file, id, title: details.title, creators: details.creators, hasCover, duplicate, warnings };
  };
  const outcomes = await takeIn(
    actor,
    files.map((file) => ({ file })),
    {
      signal,
      onProgress: (index, bytesDone, outcome) =>
        onProgress?.({ index, bytesDone, ...(outcome && { result: resultOf(outcome, index) }) }),
    },
  );
  return outcomes.map(resultOf);
}
