import { useEffect, useEffectEvent, type RefObject } from 'react';
import type { Selection } from '../marks/use-selection.ts';
import type { Step } from '../renderer.ts';
import type { Reading } from '../use-reading.ts';
import { stepTo } from './sides.ts';

/** In pixels. */
const ARROW_SCROLL = 56;
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface KeyOptions {
  pageRef: RefObject<HTMLElement | null>;
  /** False while a dialog has the keyboard. */
  isActive: boolean;
  reading: Reading;
  selection: Selection;
  /** By `event.key`, with letters in lower case. Those that start with `^` need Ctrl or ⌘. */
  commands: Record<string, (() => void) | undefined>;
}

/** keys-dialog.tsx tells the reader of these. */
export function useKeys({ pageRef, isActive, reading, selection, commands }: KeyOptions): void {
  function turn(step: Step, { repeat }: KeyboardEvent): void {
    // A key that is held down must not pile up turns behind a slow chapter.
    if (!(repeat && reading.busy)) reading.turn(step);
  }

  /** An arrow moves the selection if there is one, scrolls if the page can, and otherwise turns it. */
  function onArrow([x, y]: [number, number], event: KeyboardEvent): void {
    const { direction = 'ltr', scrolls = 'none' } = reading.view ?? {};
    const step = y === 0 ? stepTo(x > 0 ? 'right' : 'left', direction) : (y as Step);
    const canScroll = scrolls === 'both' || scrolls === (y === 0 ? 'x' : 'y');
    if (selection.passage) selection.step(step, { extend: event.shiftKey });
    else if (!(canScroll && scrolled(pageRef.current, x, y))) turn(step, event);
  }

  /** Whether the key was one of the reader's. */
  function handle(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event;
    const target = event.target as Element;
    const name = `${event.ctrlKey || event.metaKey ? '^' : ''}${key.length === 1 ? key.toLowerCase() : key}`;
    const [arrow, command] = [ARROWS[name], commands[name]];
    // The slider has its own use for these keys, and a button for the space bar.
    if (target.closest('input') && key.length > 1) return false;
    if (arrow) onArrow(arrow, event);
    else if (name === ' ' && !target.closest('button')) turn(shiftKey ? -1 : 1, event);
    else if (name === 'PageDown' || name === 'PageUp') turn(name === 'PageDown' ? 1 : -1, event);
    else if (command) command();
    else return false;
    return true;
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (isActive && !event.altKey && !event.defaultPrevented && handle(event)) event.preventDefault();
  });
  useEffect(() => {
    document.addEventListener('keydown', onKeyDown);
    return () => {
      document.removeEventListener('keydown', onKeyDown);
    };
  }, []);
}

function scrolled(page: HTMLElement | null, x: number, y: number): boolean {
  const position = (): string => `${page?.scrollLeft} ${page?.scrollTop}`;
  const before = position();
  page?.scrollBy(x * ARROW_SCROLL, y * ARROW_SCROLL);
  return position() !== before;
}
