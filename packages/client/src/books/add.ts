import type { Actor } from '../actor.ts';
import type { AddProgress, AddResult, BookFile } from '../types.ts';
import { type Outcome, takeIn } from './intake.ts';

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
    const { id, details, hasCover, duplicate } = outcome;
    return { file, id, title: details.title, creators: details.creators, hasCover, duplicate };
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
