import type { ByteSource } from '@rainforest/client/bytes';
import type { Book } from '@rainforest/client/types';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { stepForKey } from './page-turns.ts';
import type { Positions } from './positions.ts';
import type { Preferences } from './preferences.ts';
import { OPENING, ReadingSession, type ReadingState } from './reading-session.ts';
import type { Appearance, Place, Step } from './renderer.ts';

interface ReadingOptions {
  book: Book;
  source: ByteSource;
  positions: Positions;
  preferences: Preferences;
  stageRef: RefObject<HTMLElement | null>;
  /** False while a dialog has the keyboard. */
  keysTurnPages: boolean;
}

interface Reading extends ReadingState {
  goTo: (place: Place) => void;
  turn: (step: Step) => void;
}

/** Keeps a book open on the stage, in step with its size, the preferences and the keyboard. */
export function useReading(options: ReadingOptions): Reading {
  const { source, positions, stageRef, keysTurnPages } = options;
  const { id, format, language } = options.book;
  const { textSize, paper } = options.preferences;
  const [state, setState] = useState(OPENING);
  const session = useRef<ReadingSession>(undefined);

  const appearanceOf = useEffectEvent((stage: HTMLElement): Appearance => {
    const { backgroundColor, color, caretColor } = getComputedStyle(stage);
    return { textSize, dark: paper === 'dark', paper: backgroundColor, ink: color, accent: caretColor };
  });
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const step = keysTurnPages ? stepForKey(event, state.view?.direction ?? 'ltr') : undefined;
    if (!step) return;
    event.preventDefault();
    // A key that is held down must not pile up turns behind a slow chapter.
    if (!(event.repeat && state.busy)) session.current?.turn(step);
  });

  useEffect(() => {
    const stage = stageRef.current;
    if (!stage) return;
    const host = {
      source,
      stage,
      language: language ?? '',
      appearance: () => appearanceOf(stage),
      onKeyDown,
    };
    const opened = new ReadingSession({ id, format }, host, positions, setState);
    session.current = opened;
    const resizes = new ResizeObserver(() => {
      opened.refresh();
    });
    resizes.observe(stage);
    document.addEventListener('keydown', onKeyDown);
    return () => {
      document.removeEventListener('keydown', onKeyDown);
      resizes.disconnect();
      opened.close();
    };
  }, [id, format, language, source, positions, stageRef]);

  useEffect(() => {
    session.current?.refresh();
  }, [textSize, paper]);

  return {
    ...state,
    goTo: (place) => session.current?.goTo(place),
    turn: (step) => session.current?.turn(step),
  };
}
