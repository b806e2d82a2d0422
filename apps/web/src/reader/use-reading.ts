import type { Book, BookRecord, Position } from '@rainforest/client';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { belongsTo } from '../my-books/versions.ts';
import { PlaceTracker, type Purpose, type Save } from './place-tracker.ts';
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
  /** Her places, from any device. Undefined until they are known. */
  record: Omit<BookRecord, 'marks'> | undefined;
  onSave: (save: Save) => void;
}

export interface Reading extends ReadingState {
  /** Another place of hers than the one in view. It stays stored until she answers, with one of the next two. */
  elsewhere: (Position & { isLatest: boolean }) | undefined;
  stayHere: () => void;
  leaveHere: () => void;
  goTo: (place: Place, purpose?: Purpose) => void;
  turn: (step: Step) => void;
  onArrival: (act: (view: View) => void) => void;
}

/** Keeps a book open on the stage, in step with its size, the preferences and her other devices. */
export function useReading(options: ReadingOptions): Reading {
  const { file, source, stageRef, record, preferences } = options;
  const position = record?.position;
  const stored = [position ?? [], record?.otherPositions ?? []].flat();
  const { language } = options.book;
  const [state, setState] = useState(OPENING);
  const [elsewhere, setElsewhere] = useState<Position>();
  const session = useRef<ReadingSession>(undefined);
  const tracker = useRef(new PlaceTracker());
  const latestView = useRef<View>(undefined);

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
  const shows = (each: Position): boolean =>
    belongsTo(file, each) && (latestView.current?.shows(each.place) ?? false);
  const onMove = useEffectEvent((moved: Position) => {
    const save = tracker.current.move(moved, stored, shows, latestView.current?.foot);
    if (save) options.onSave(save);
  });

  useEffect(() => {
    const element = stageRef.current;
    const viewport = element?.parentElement;
    if (!element || !viewport) return;
    const stage = new Stage(element, viewport);
    const host = { source, stage, language: language ?? '', appearance: () => appearanceOf(element) };
    const onChange = (changed: ReadingState): void => {
      latestView.current = changed.view;
      setState(changed);
    };
    const opened = new ReadingSession(file, host, { onChange, onMove });
    session.current = opened;
    tracker.current = new PlaceTracker();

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
    if (position === undefined || tracker.current.hasMoved) return;
    tracker.current.resume(position);
    session.current?.resumeAt(position);
  });
  const isKnown = position !== undefined;
  useEffect(() => {
    onPosition();
  }, [isKnown, position?.place, file, language, source]);

  const reconsider = useEffectEvent(() => {
    setElsewhere(tracker.current.offer(stored, shows));
  });
  const storedPlaces = stored.map(({ place }) => place).join();
  useEffect(() => {
    reconsider();
  }, [storedPlaces, state.view]);

  useEffect(() => {
    session.current?.refresh();
  }, [type.flow, type.font, type.textSize, type.leading, type.zoom, paper]);

  /** A place that arrives from another device while she is turning is offered, and not taken for where she was. */
  function setOut(): void {
    if (latestView.current) tracker.current.hasMoved = true;
  }

  return {
    ...state,
    busy: state.busy || !isKnown,
    elsewhere: elsewhere && state.view && { ...elsewhere, isLatest: elsewhere.place === position?.place },
    stayHere() {
      const save = elsewhere && tracker.current.decline(elsewhere, stored);
      if (save) options.onSave(save);
      setElsewhere(undefined);
    },
    leaveHere() {
      if (elsewhere) tracker.current.accept(elsewhere);
      setElsewhere(undefined);
    },
    goTo(place, purpose = 'read') {
      const { view } = state;
      if (view)
        tracker.current.jump(purpose, {
          place: view.place,
          progress: view.progress,
          contentId: file.contentId,
        });
      setOut();
      session.current?.goTo(place);
    },
    turn(step) {
      setOut();
      session.current?.turn(step);
    },
    onArrival: (act) => session.current?.onArrival(act),
  };
}
