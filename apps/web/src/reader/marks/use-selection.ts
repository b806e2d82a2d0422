import { useState } from 'react';
import { flushSync } from 'react-dom';
import type { Place } from '../places.ts';
import type { Step, View } from '../renderer.ts';
import { clamp } from '../stage.ts';
import type { Passage } from '../text/stage-text.ts';

export interface Selection {
  passage: Passage | undefined;
  select: (from: Place, to?: Place) => void;
  selectFirstSentence: (shown: View) => void;
  /** To the next sentence in view, or the one before. */
  step: (step: Step, options: { extend: boolean }) => void;
  clear: () => void;
}

/** What she has selected. It ends when it leaves the stage. */
export function useSelection(view: View | undefined): Selection {
  const [ends, setEnds] = useState<{ from: Place; to: Place }>();
  const isShown = ends !== undefined && view !== undefined && view.text.boxesOf(ends.from).length > 0;
  if (ends && !isShown) setEnds(undefined);

  function select(from: Place | undefined, to = from): void {
    if (from === undefined || to === undefined || (from === ends?.from && to === ends.to)) return;
    // React draws a pointer's move late, and a key that follows at once must find the selection.
    flushSync(() => {
      setEnds({ from, to });
    });
  }

  return {
    passage: isShown ? view.text.passage(ends.from, ends.to) : undefined,
    select,
    selectFirstSentence(shown) {
      select(shown.text.sentences()[0]);
    },
    step(step, { extend }) {
      if (!isShown) return;
      const sentences = view.text.sentences();
      // A word that the pointer selected is a step from the sentence that holds it.
      const current = sentences.findIndex((each) => view.text.passage(each, ends.to)?.place === each);
      const next = sentences[clamp(current + step, 0, sentences.length - 1)];
      select(extend ? ends.from : next, next);
    },
    clear() {
      setEnds(undefined);
    },
  };
}
