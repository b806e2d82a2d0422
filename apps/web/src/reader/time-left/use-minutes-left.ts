import { useEffect, useMemo, useRef, useState } from 'react';
import { offsetOf } from '../places.ts';
import type { BookIndex, View } from '../renderer.ts';
import { measurePart, type PartLength } from './chapter-length.ts';
import { learnPace, pace, type Reached } from './pace.ts';

/** In milliseconds. A chapter that she only passes through is not measured. */
const SETTLES_IN = 1000;

/** Until the end of the chapter, at her own pace. Undefined for fixed pages, and until it is known. */
export function useMinutesLeft(index: BookIndex | undefined, view: View | undefined): number | undefined {
  const [measured, setMeasured] = useState<PartLength>();
  const { part, spot } = (view && !view.fixed ? index?.places.parse(view.place) : undefined) ?? {};
  useEffect(() => {
    if (!index || part === undefined) return;
    // If it fails, the footer only goes without.
    const timer = setTimeout(
      () => void measurePart(index, part).then(setMeasured, () => undefined),
      SETTLES_IN,
    );
    return () => {
      clearTimeout(timer);
    };
  }, [index, part]);

  const length = measured?.part === part ? measured : undefined;
  const offset = length && spot ? offsetOf(spot, length.text) : 0;
  const reached = useRef<Reached>(undefined);
  useEffect(() => {
    if (!length) return;
    const letters = length.lettersBefore(offset);
    reached.current = learnPace(reached.current, { part: length.part, letters, at: Date.now() });
  }, [length, offset]);

  return useMemo(
    () => length && Math.max(1, Math.round(length.lettersLeft(offset) / pace())),
    [length, offset],
  );
}
