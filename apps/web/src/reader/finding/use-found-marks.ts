import type { Findings } from '@rainforest/client';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { BookRecordHandle } from '../../my-books/use-book-record.ts';
import { type FileVersion, type ShownMark, shownIn } from '../../my-books/versions.ts';
import type { Finder } from './finder.ts';

export interface FoundMarks {
  /** In the order of the version that is open. */
  all: ShownMark[];
  error: Error | undefined;
}

/**
 * Her marks as they lie in the version that is open. A mark itself is never moved, since another device may hold
 * the version that it was made in. What is found is kept beside it, so each is looked for once.
 */
export function useFoundMarks(
  keeper: BookRecordHandle,
  file: FileVersion,
  finder: Finder | undefined,
): FoundMarks {
  const [findings, setFindings] = useState<Findings>({});
  const [error, setError] = useState<Error>();
  const marks = keeper.record?.marks;
  const all = useMemo(() => shownIn(file, marks ?? [], findings), [file, marks, findings]);
  const sought = all.filter(({ standing }) => standing === 'sought');

  const findAll = useEffectEvent((using: Finder) => {
    using
      .findAll(sought.map(({ mark }) => mark))
      .then((found) => {
        // They show even if there is no room to keep them.
        setFindings((before) => ({ ...before, ...found }));
        return keeper.saveFindings(file.contentId, found);
      })
      .catch(setError);
  });
  const ids = sought.map(({ mark }) => mark.id).join();
  useEffect(() => {
    if (finder && ids !== '') findAll(finder);
  }, [finder, ids]);

  return { all, error };
}
