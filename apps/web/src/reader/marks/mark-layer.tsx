import type { Mark } from '@rainforest/client';
import { useMemo, type ReactNode } from 'react';
import type { ShownMark } from '../../my-books/versions.ts';
import type { Place } from '../places.ts';
import type { Box } from '../stage.ts';
import type { StageText } from '../text/stage-text.ts';
import { colourOf } from './use-marks.ts';
import styles from './marks.module.css';

interface MarkLayerProps {
  text: StageText;
  marks: ShownMark[];
  /** The search's hit that she has gone to. */
  found: Place | undefined;
  selected: Place | undefined;
  /** The sentence that is being read aloud. */
  spoken: Place | undefined;
  onOpen: (mark: Mark) => void;
}

/** Lays colour over the page, and leaves the book's own markup as it is. */
export function MarkLayer({ text, marks, found, selected, spoken, onOpen }: MarkLayerProps): ReactNode {
  const highlights = useMemo(
    () =>
      marks
        .map(({ mark, place }) => ({ mark, boxes: place ? text.boxesOf(place) : [] }))
        .filter(({ boxes }) => boxes.length > 0),
    [marks, text],
  );
  return (
    <>
      {highlights.map(({ mark, boxes }) => (
        <button
          key={mark.id}
          type="button"
          aria-label={`${mark.note ? 'Note on' : 'Highlight'}: ${mark.excerpt}`}
          className={styles.wash}
          style={{ left: boxes[0]?.left, top: boxes[0]?.top }}
          data-colour={colourOf(mark)}
          data-noted={Boolean(mark.note)}
          onClick={() => {
            onOpen(mark);
          }}
        >
          <Lines boxes={boxes} />
        </button>
      ))}
      {Object.entries({ found, selected, spoken }).map(([kind, place]) => {
        const boxes = place === undefined ? [] : text.boxesOf(place);
        return (
          boxes[0] && (
            <div
              key={kind}
              className={styles.wash}
              style={{ left: boxes[0].left, top: boxes[0].top }}
              data-colour={kind}
            >
              <Lines boxes={boxes} />
            </div>
          )
        );
      })}
    </>
  );
}

/** The first gives its parent a size, and the others lie where they do from it. */
function Lines({ boxes }: { boxes: Box[] }): ReactNode {
  const { left = 0, top = 0 } = boxes[0] ?? {};
  return boxes.map((box, line) => (
    <span key={line} style={{ ...box, left: box.left - left, top: box.top - top }} />
  ));
}
