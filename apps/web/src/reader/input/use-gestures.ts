import { useEffect, useEffectEvent, useRef, type RefObject } from 'react';
import type { Selection } from '../marks/use-selection.ts';
import type { Place } from '../places.ts';
import type { Step, View } from '../renderer.ts';
import type { Point } from '../stage.ts';
import { stepTo } from './sides.ts';

/** In pixels. A touch that moves less is a tap. */
const TAP_SLACK = 10;
const SHORTEST_SWIPE = 40;
/** How near a word a selection must start. */
const REACH = 24;
/** The share of the width, at either side, where a tap or a click turns the page. */
const TAP_ZONE = 0.33;
const CLICK_ZONE = 0.15;
/** In milliseconds. */
const LONG_PRESS = 450;
/** A wheel that has rested this long starts a new gesture, so that one flick turns one page. */
const WHEEL_REST = 160;

interface Press extends Point {
  timer?: number;
  /** The word at which it began to select. */
  anchor?: Place;
}

interface GestureOptions {
  pageRef: RefObject<HTMLElement | null>;
  view: View | undefined;
  selection: Selection;
  turn: (step: Step) => void;
}

/** Taps, swipes, the wheel and selecting, all heard by the element around the book's frame. */
export function useGestures({ pageRef, view, selection, turn }: GestureOptions): void {
  const press = useRef<Press>(undefined);
  const lastWheel = useRef(-Infinity);

  function turnTo(side: 'left' | 'right'): void {
    turn(stepTo(side, view?.direction ?? 'ltr'));
  }

  function endPress(): void {
    clearTimeout(press.current?.timer);
    press.current = undefined;
  }

  function startSelecting(start: Press, pointerId: number): void {
    start.anchor = view?.text.wordAt(start, REACH);
    if (start.anchor === undefined) return;
    selection.select(start.anchor);
    pageRef.current?.setPointerCapture(pointerId);
  }

  function sideOf(page: HTMLElement, x: number, zone: number): 'left' | 'right' | undefined {
    const { left, width } = page.getBoundingClientRect();
    const share = (x - left) / width;
    return share < zone ? 'left' : share > 1 - zone ? 'right' : undefined;
  }

  function onDown(page: HTMLElement, event: PointerEvent): void {
    endPress();
    const { left, top } = page.getBoundingClientRect();
    const start: Press = { x: event.clientX, y: event.clientY };
    const isOnScrollBar = start.x - left > page.clientWidth || start.y - top > page.clientHeight;
    // A second finger makes it a pinch.
    if (!event.isPrimary || event.button !== 0 || isOnScrollBar) return;
    press.current = start;
    if (event.pointerType !== 'mouse')
      start.timer = window.setTimeout(startSelecting, LONG_PRESS, start, event.pointerId);
  }

  function onMove({ clientX: x, clientY: y, pointerType, pointerId }: PointerEvent): void {
    const start = press.current;
    if (!start) return;
    if (start.anchor === undefined && Math.hypot(x - start.x, y - start.y) >= TAP_SLACK) {
      clearTimeout(start.timer);
      if (pointerType === 'mouse') startSelecting(start, pointerId);
    }
    if (start.anchor !== undefined) selection.select(start.anchor, view?.text.wordAt({ x, y }));
  }

  function onUp(page: HTMLElement, { clientX, clientY, pointerType, target }: PointerEvent): void {
    const start = press.current;
    endPress();
    if (!start || start.anchor !== undefined) return;
    const [across, down] = [clientX - start.x, clientY - start.y];
    if (selection.passage) {
      selection.clear();
    } else if (Math.abs(across) >= Math.max(SHORTEST_SWIPE, Math.abs(down))) {
      turnTo(across < 0 ? 'right' : 'left');
    } else if (Math.hypot(across, down) < TAP_SLACK && !(target as Element).closest('button')) {
      const side = sideOf(page, clientX, pointerType === 'mouse' ? CLICK_ZONE : TAP_ZONE);
      if (side) turnTo(side);
    }
  }

  function onDoubleClick(page: HTMLElement, { clientX: x, clientY: y }: MouseEvent): void {
    // Two quick taps at a side are two turns.
    const zone = matchMedia('(pointer: coarse)').matches ? TAP_ZONE : CLICK_ZONE;
    const word = sideOf(page, x, zone) ? undefined : view?.text.wordAt({ x, y }, REACH);
    if (word !== undefined) selection.select(word);
  }

  function onWheel(page: HTMLElement, { deltaX, deltaY, timeStamp, ctrlKey }: WheelEvent): void {
    const isNew = timeStamp - lastWheel.current > WHEEL_REST;
    lastWheel.current = timeStamp;
    if (ctrlKey || !view) return;
    if (view.scrolls === 'x') page.scrollBy(deltaY * stepTo('right', view.direction), 0);
    if (view.scrolls !== 'none' || !isNew) return;
    if (Math.abs(deltaX) > Math.abs(deltaY)) turnTo(deltaX > 0 ? 'right' : 'left');
    else if (deltaY !== 0) turn(deltaY > 0 ? 1 : -1);
  }

  const onEvent = useEffectEvent((event: Event) => {
    const page = event.currentTarget as HTMLElement;
    const { type } = event;
    if (type === 'pointerdown') onDown(page, event as PointerEvent);
    else if (type === 'pointermove') onMove(event as PointerEvent);
    else if (type === 'pointerup') onUp(page, event as PointerEvent);
    else if (type === 'pointercancel' || type === 'pointerleave') endPress();
    else if (type === 'mousedown') dropFocus(event);
    else if (type === 'dblclick') onDoubleClick(page, event as MouseEvent);
    else if (type === 'wheel') onWheel(page, event as WheelEvent);
    // A finger that selects must neither scroll the page nor open the browser's menu.
    else if (type === 'contextmenu' ? press.current : press.current?.anchor) event.preventDefault();
  });

  // React's own touch listeners are passive, and could not hold the page still.
  useEffect(() => {
    const listening = new AbortController();
    const pointer = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'];
    for (const type of [...pointer, 'mousedown', 'dblclick', 'wheel', 'touchmove', 'contextmenu'])
      pageRef.current?.addEventListener(type, onEvent, {
        passive: type === 'wheel',
        signal: listening.signal,
      });
    return () => {
      listening.abort();
    };
  }, [pageRef]);
}

/** After a click on the page, the space bar is no button's, and no ring of focus frames the text. */
function dropFocus(event: Event): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}
