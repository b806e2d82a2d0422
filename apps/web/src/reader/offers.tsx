import { ArrowDown, ChevronLeft, ChevronRight, MonitorSmartphone, Undo2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import type { Place } from './places.ts';
import styles from './reader.module.css';
import type { Reading } from './use-reading.ts';
import type { Trail } from './use-trail.ts';

interface OffersProps {
  reading: Reading;
  trail: Trail;
  hits: Place[];
  children: ReactNode;
}

/** The ways on that float over the foot of the page, while they apply. */
export function Offers({ reading, trail, hits, children }: OffersProps): ReactNode {
  const { elsewhere, view } = reading;
  const hit = trail.found === undefined ? -1 : hits.indexOf(trail.found);
  const toHit = (place: Place | undefined): { isDisabled: boolean; onPress: () => void } => ({
    isDisabled: place === undefined,
    onPress() {
      if (place !== undefined) trail.showHit(place);
    },
  });
  return (
    <div className={styles.offers}>
      {children}
      {elsewhere && (
        <div role="status" className={styles.offer}>
          <Button
            variant="quiet"
            icon={MonitorSmartphone}
            onPress={() => {
              reading.stayHere();
              trail.jumpTo(elsewhere.place);
            }}
          >
            Go to {Math.floor(100 * elsewhere.progress)}%, as on your other device
          </Button>
          <IconButton icon={X} label="Stay on this page" onPress={reading.stayHere} />
        </div>
      )}
      {(trail.canGoBack || hit >= 0) && (
        <div className={styles.offer}>
          {trail.canGoBack && (
            <Button variant="quiet" icon={Undo2} aria-label="Back to where you were" onPress={trail.goBack}>
              Back
            </Button>
          )}
          {hit >= 0 && (
            <>
              <IconButton icon={ChevronLeft} label="Previous result" {...toHit(hits[hit - 1])} />
              <output>
                {hit + 1} of {hits.length}
              </output>
              <IconButton icon={ChevronRight} label="Next result" {...toHit(hits[hit + 1])} />
            </>
          )}
          <IconButton icon={X} label="Read on from here" onPress={trail.forget} />
        </div>
      )}
      {view?.atBreak && (
        <div className={styles.offer}>
          <Button
            variant="quiet"
            icon={view.scrolls === 'y' ? ArrowDown : view.direction === 'rtl' ? ChevronLeft : ChevronRight}
            onPress={() => {
              reading.turn(1);
            }}
          >
            Next chapter
          </Button>
        </div>
      )}
    </div>
  );
}
