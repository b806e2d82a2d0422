import { useRef, type DOMAttributes } from 'react';
import type { Step, View } from './renderer.ts';

/** In pixels. A touch that moves less is a tap. */
const TAP_SLACK = 10;
const SHORTEST_SWIPE = 40;
/** The share of the width, at either side, where a tap turns the page. */
const TAP_ZONE = 0.35;

type Direction = View['direction'];

/** The step that leads to the page on the right. */
function rightward(direction: Direction): Step {
  return direction === 'ltr' ? 1 : -1;
}

function leftward(direction: Direction): Step {
  return direction === 'ltr' ? -1 : 1;
}

export function stepForKey(event: KeyboardEvent, direction: Direction): Step | undefined {
  if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
  // The space bar belongs to a button that has the focus.
  if (event.key === ' ')
    return (event.target as Element).closest('button') ? undefined : event.shiftKey ? -1 : 1;
  const steps: Record<string, Step> = {
    ArrowRight: rightward(direction),
    ArrowLeft: leftward(direction),
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 1,
    PageUp: -1,
  };
  return event.shiftKey ? undefined : steps[event.key];
}

/** Taps and swipes, heard by an element around the book's frame, which lets touches through. */
export function useGestures(direction: Direction, turn: (step: Step) => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  return {
    onPointerDown({ isPrimary, button, clientX, clientY }) {
      // A second finger makes it a pinch.
      start.current = isPrimary && button === 0 ? { x: clientX, y: clientY } : undefined;
    },
    onPointerUp({ clientX, clientY, currentTarget, target }) {
      if (!start.current) return;
      const [across, down] = [clientX - start.current.x, clientY - start.current.y];
      start.current = undefined;
      if (Math.abs(across) >= Math.max(SHORTEST_SWIPE, Math.abs(down))) {
        turn(across < 0 ? rightward(direction) : leftward(direction));
      } else if (Math.hypot(across, down) < TAP_SLACK && !(target as Element).closest('button')) {
        const { left, width } = currentTarget.getBoundingClientRect();
        const share = (clientX - left) / width;
        if (share < TAP_ZONE) turn(leftward(direction));
        if (share > 1 - TAP_ZONE) turn(rightward(direction));
      }
    },
  };
}
