import { ArrowDown, ChevronLeft, ChevronRight, MonitorSmartphone, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import type { Reading } from './use-reading.ts';
import type { Trail } from './use-trail.ts';
import styles from './reader.module.css';

interface OffersProps {
  reading: Reading;
  trail: Trail;
  attempt: (change: Promise<unknown>) => void;
  children: ReactNode;
}

/** The ways on that float over the foot of the page, while they apply. */
export function Offers({ reading, trail, attempt, children }: OffersProps): ReactNode {
  const { elsewhere, finder, view } = reading;
  return (
    <div className={styles.offers}>
      {children}
      {elsewhere && finder && (
        <div role="status" className={styles.offer}>
          <Button
            variant="quiet"
            icon={MonitorSmartphone}
            onPress={() => {
              reading.leaveHere();
              attempt(finder.placeOf(elsewhere).then(trail.jumpTo));
            }}
          >
            Go to {Math.floor(100 * elsewhere.progress)}%,{' '}
            {elsewhere.isLatest ? 'as on your other device' : 'where you also stopped'}
          </Button>
          <IconButton icon={X} label="Stay on this page" onPress={reading.stayHere} />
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
