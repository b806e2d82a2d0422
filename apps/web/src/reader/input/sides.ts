import type { Step, View } from '../renderer.ts';

/** The step that leads to the page on one side. */
export function stepTo(side: 'left' | 'right', direction: View['direction']): Step {
  return (side === 'right') === (direction === 'ltr') ? 1 : -1;
}
