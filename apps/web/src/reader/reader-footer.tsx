import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/button.tsx';
import { ProgressBar } from '../ui/progress-bar.tsx';
import styles from './reader.module.css';
import type { Step, View } from './renderer.ts';

export function ReaderFooter({
  view,
  onTurn,
}: {
  view: View | undefined;
  onTurn: (step: Step) => void;
}): ReactNode {
  const [back, forward] =
    view?.direction === 'rtl' ? [ChevronRight, ChevronLeft] : [ChevronLeft, ChevronRight];
  const percent = Math.floor(100 * (view?.progress ?? 0));
  return (
    <footer dir={view?.direction} className={styles.footer}>
      <IconButton
        icon={back}
        label="Previous page"
        className={styles.previous}
        isDisabled={view?.atStart ?? true}
        onPress={() => {
          onTurn(-1);
        }}
      />
      <div className={styles.progress}>
        {view && (
          <>
            <bdi className={styles.section}>{view.section?.label}</bdi>
            <bdi>{percent}%</bdi>
            <ProgressBar label="Progress through the book" done={percent} total={100} />
          </>
        )}
      </div>
      <IconButton
        icon={forward}
        label="Next page"
        className={styles.next}
        isDisabled={view?.atEnd ?? true}
        onPress={() => {
          onTurn(1);
        }}
      />
    </footer>
  );
}
