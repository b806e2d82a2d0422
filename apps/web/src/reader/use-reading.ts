import type { Book, Position } from '@rainforest/client';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import type { Place } from './places.ts';
import { LEADINGS, type Preferences } from './preferences.ts';
import { OPENING, type OpenFile, ReadingSession, type ReadingState } from './reading-session.ts';
import type { Appearance, Step, View } from './renderer.ts';
import { Stage } from './stage.ts';

/** In milliseconds: how often the book catches up with scrolling. */
const FOLLOW_EVERY = 150;

interface ReadingOptions {
  book: Book;
  file: OpenFile;
  source: ByteSource;
  preferences: Preferences;
  /** Its parent scrolls. */
  stageRef: RefObject<HTMLElement | null>;
  /** Her latest, from any device: null if she has none, and undefined until that is known. */
  position: Position | null | undefined;
  onMove: (position: Position) => void;
}

export interface Reading extends ReadingState {
  /** Where she has got to on another device, since she began to move on this one. */
  elsewhere: Position | undefined;
  stayHere: () => void;
  goTo: (place: Place) => void;
  turn: (step: Step) => void;
  onArrival: (act: (view: View) => void) => void;
}

/** Keeps a book open on the stage, in step with its size, the preferences and her other devices. */
export function useReading(options: ReadingOptions): Reading {
  const { file, source, stageRef, position, preferences } = options;
  const { language } = options.book;
  const [state, setState] = useState(OPENING);
  const [elsewhere, setElsewhere] = useState<Position>();
  const session = useRef<ReadingSession>(undefined);
  const visited = useRef(new Set<Place>());

  const type = {
    flow: preferences.flow.value,
    font: preferences.font.value,
    textSize: preferences.textSize.value,
    leading: LEADINGS[preferences.spacing.value],
    zoom: preferences.zoom.value,
  };
  const paper = preferences.paper.value;
  const appearanceOf = useEffectEvent((element: HTMLElement): Appearance => {
    const { backgroundColor, color, caretColor } = getComputedStyle(element);
    return { ...type, dark: paper === 'dark', paper: backgroundColor, ink: color, accent: caretColor };
  });
  const onMove = useEffectEvent((moved: Position) => {
    visited.current.add(moved.place);
    options.onMove(moved);
  });

  useEffect(() => {
    const element = stageRef.current;
    const viewport = element?.parentElement;
    if (!element || !viewport) return;
    const stage = new Stage(element, viewport);
    const host = { source, stage, language: language ?? '', appearance: () => appearanceOf(element) };
    const opened = new ReadingSession(file, host, { onChange: setState, onMove });
    session.current = opened;
    visited.current.clear();

    const resizes = new ResizeObserver(() => {
      opened.refresh();
    });
    resizes.observe(viewport, { box: 'border-box' });
    let following: number | undefined;
    const onScroll = (): void => {
      following ??= window.setTimeout(() => {
        following = undefined;
        opened.follow();
      }, FOLLOW_EVERY);
    };
    viewport.addEventListener('scroll', onScroll);
    return () => {
      viewport.removeEventListener('scroll', onScroll);
      resizes.disconnect();
      opened.close();
    };
  }, [file, language, source, stageRef]);

  const onPosition = useEffectEvent(() => {
    if (position === undefined) return;
    if (visited.current.size === 0) session.current?.resumeAt(position);
    else if (position && !visited.current.has(position.place)) setElsewhere(position);
  });
  const isKnown = position !== undefined;
  useEffect(() => {
    onPosition();
  }, [isKnown, position?.place, file, language, source]);

  useEffect(() => {
    session.current?.refresh();
  }, [type.flow, type.font, type.textSize, type.leading, type.zoom, paper]);

  return {
    ...state,
    busy: state.busy || !isKnown,
    elsewhere,
    stayHere() {
      setElsewhere(undefined);
    },
    goTo: (place) => session.current?.goTo(place),
    turn: (step) => session.current?.turn(step),
    onArrival: (act) => session.current?.onArrival(act),
  };
}
