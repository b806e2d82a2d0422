import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components/I18nProvider';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components/Slider';
import { IconButton } from '../ui/button.tsx';
import styles from './reader-footer.module.css';
import type { Step, View } from './renderer.ts';

interface ReaderFooterProps {
  view: View | undefined;
  onTurn: (step: Step) => void;
  onSeek: (progress: number) => void;
  /** Takes the place of the usual controls. */
  children?: ReactNode;
}

export function ReaderFooter({ view, onTurn, onSeek, children }: ReaderFooterProps): ReactNode {
  if (children) return <footer className={styles.footer}>{children}</footer>;
  const [back, forward] =
    view?.direction === 'rtl' ? [ChevronRight, ChevronLeft] : [ChevronLeft, ChevronRight];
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
      <div className={styles.progress}>{view && <Progress view={view} onSeek={onSeek} />}</div>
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

/** Counts pages where the book numbers them, and otherwise per cent. */
function Progress({ view, onSeek }: { view: View; onSeek: (progress: number) => void }): ReactNode {
  // Where she has put the thumb, which holds until the book has moved.
  const [sought, setSought] = useState<{ value: number; from: View }>();
  const { page, section, direction } = view;
  const total = page?.count ?? 100;
  const isSeeking = sought?.from === view;
  const value = isSeeking ? sought.value : (page?.number ?? Math.floor(100 * view.progress));
  return (
    <>
      <bdi className={styles.section}>
        {page ? `Page ${value} of ${total}` : !isSeeking && section?.label}
      </bdi>
      <bdi>{Math.floor((100 * value) / total)}%</bdi>
      {/* The slider takes its direction from a locale. */}
      <I18nProvider locale={direction === 'rtl' ? 'en-Arab' : 'en'}>
        <Slider
          aria-label={page ? 'Page' : 'Per cent read'}
          maxValue={total}
          value={value}
          onChange={(chosen) => {
            setSought({ value: Math.max(page ? 1 : 0, chosen), from: view });
          }}
          onChangeEnd={(chosen) => {
            onSeek(chosen / total);
          }}
          className={styles.slider}
        >
          <SliderTrack className={styles.track}>
            <span className={styles.read} style={{ width: `${(100 * value) / total}%` }} />
            <SliderThumb className={styles.thumb} />
          </SliderTrack>
        </Slider>
      </I18nProvider>
    </>
  );
}
