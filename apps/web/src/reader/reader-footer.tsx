import { ChevronLeft, ChevronRight, ChevronDown, ChevronUp, Headphones, Undo2, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { I18nProvider } from 'react-aria-components/I18nProvider';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components/Slider';
import { IconButton } from '../ui/button.tsx';
import type { Place } from './places.ts';
import type { Step, View } from './renderer.ts';
import type { Trail } from './use-trail.ts';
import styles from './reader-footer.module.css';

interface ReaderFooterProps {
  view: View | undefined;
  trail: Trail;
  /** Of the latest search. */
  hits: Place[];
  minutesLeft: number | undefined;
  /** Absent for a book with no text. */
  onReadAloud: (() => void) | undefined;
  onTurn: (step: Step) => void;
  onSeek: (progress: number) => void;
  /** Takes the place of the usual controls. */
  children?: ReactNode;
}

export function ReaderFooter(props: ReaderFooterProps): ReactNode {
  const { view, trail, hits, minutesLeft, onReadAloud, onTurn, onSeek, children } = props;
  if (children) return <footer className={styles.footer}>{children}</footer>;
  const hit = trail.found === undefined ? -1 : hits.indexOf(trail.found);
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
      {trail.canGoBack && (
        <IconButton
          icon={Undo2}
          label="Back to where you were"
          className={styles.back}
          onPress={trail.goBack}
        />
      )}
      {hit >= 0 ? (
        <Hits hits={hits} current={hit} trail={trail} />
      ) : (
        <div className={styles.progress}>{view && <Progress {...{ view, minutesLeft, onSeek }} />}</div>
      )}
      {onReadAloud && hit < 0 && (
        <IconButton icon={Headphones} label="Read aloud" isDisabled={!view} onPress={onReadAloud} />
      )}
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

function Hits({ hits, current, trail }: { hits: Place[]; current: number; trail: Trail }): ReactNode {
  const goingTo = (place: Place | undefined): { isDisabled: boolean; onPress: () => void } => ({
    isDisabled: place === undefined,
    onPress() {
      if (place !== undefined) trail.showHit(place);
    },
  });
  return (
    <div dir="ltr" className={styles.hits}>
      <output>
        {current + 1} of {hits.length}
      </output>
      <IconButton icon={ChevronUp} label="Previous result" {...goingTo(hits[current - 1])} />
      <IconButton icon={ChevronDown} label="Next result" {...goingTo(hits[current + 1])} />
      <IconButton icon={X} label="End the search" onPress={trail.dropHit} />
    </div>
  );
}

function duration(minutes: number): string {
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

type ProgressProps = Pick<ReaderFooterProps, 'minutesLeft' | 'onSeek'> & { view: View };

/** Counts pages where the book numbers them, and otherwise per cent. */
function Progress({ view, minutesLeft, onSeek }: ProgressProps): ReactNode {
  // Where she has put the thumb, which holds until the book has moved.
  const [sought, setSought] = useState<{ value: number; from: View }>();
  const { page, section, direction } = view;
  const total = page?.count ?? 100;
  const isSeeking = sought?.from === view;
  const value = isSeeking ? sought.value : (page?.number ?? Math.floor(100 * view.progress));
  const [first, last] = (isSeeking ? undefined : page?.inView) ?? [value, value];
  const pages = first === last ? `Page ${value}` : `Pages ${first}–${last}`;
  return (
    <>
      <bdi className={styles.section}>{page ? `${pages} of ${total}` : !isSeeking && section?.label}</bdi>
      <bdi className={styles.left} title="In this chapter, at your pace">
        {minutesLeft !== undefined && !isSeeking && `${duration(minutesLeft)} left`}
      </bdi>
      <bdi>
        {view.printedPage && !isSeeking && `Page ${view.printedPage} · `}
        {Math.floor((100 * last) / total)}%
      </bdi>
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
