import '@fontsource-variable/literata/wght-italic.css';
import type { Book } from '@rainforest/client';
import type { ByteSource } from '@rainforest/protocol/bytes';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { VisuallyHidden } from 'react-aria-components/VisuallyHidden';
import type { BookRecordHandle } from '../my-books/use-book-record.ts';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { Loading } from '../ui/spinner.tsx';
import { useAloud } from './aloud/use-aloud.tsx';
import { useFoundMarks } from './finding/use-found-marks.ts';
import { useGestures } from './input/use-gestures.ts';
import { useKeys } from './input/use-keys.ts';
import { LinkLayer } from './links.tsx';
import { MarkLayer } from './marks/mark-layer.tsx';
import { SelectionBar } from './marks/selection-bar.tsx';
import { useMarks, type Colour } from './marks/use-marks.ts';
import { useSelection } from './marks/use-selection.ts';
import { Offers } from './offers.tsx';
import { useSearch } from './panels/use-search.ts';
import { resizer, usePreferences } from './preferences.ts';
import { ReaderDialogs, type Open } from './reader-dialogs.tsx';
import { ReaderFooter } from './reader-footer.tsx';
import { ReaderHeader } from './reader-header.tsx';
import { ReadingFailure } from './reading-failure.tsx';
import type { OpenFile } from './reading-session.ts';
import { useMinutesLeft } from './time-left/use-minutes-left.ts';
import { useReading } from './use-reading.ts';
import { useTrail } from './use-trail.ts';
import styles from './reader.module.css';

interface ReaderProps {
  book: Book;
  file: OpenFile;
  /** Its decrypted bytes. A new source opens the book afresh, so keep it between renders. */
  source: ByteSource;
  /** Keeps her place and marks. */
  keeper: BookRecordHandle;
  /** Float over every page, and over the last. */
  offers?: ReactNode;
  atEnd?: ReactNode;
  onClose: () => void;
  /** For when the library refuses the rest of the book, and only opening it afresh can help. */
  onReopen: () => void;
}

/** Fills the window with one book. It renders only in a browser. */
export function Reader({
  book,
  source,
  keeper,
  offers,
  atEnd,
  onClose,
  onReopen,
  ...props
}: ReaderProps): ReactNode {
  const { id, contentId, format, size } = props.file;
  const file = useMemo(() => ({ id, contentId, format, size }), [id, contentId, format, size]);
  const [open, setOpen] = useState<Open>();
  const [trouble, setTrouble] = useState<Error>();
  const pageRef = useRef<HTMLDivElement>(null);
  const stageRef = useRef<HTMLDivElement>(null);
  const preferences = usePreferences(format);
  const reading = useReading({
    book,
    file,
    source,
    preferences,
    stageRef,
    // Reading goes on whether or not her place can be loaded or kept.
    record: keeper.record ?? (keeper.error ? { position: null } : undefined),
    onSave({ position, replacing }) {
      attempt(keeper.savePosition(position, { replacing }));
    },
  });
  const { index, view, busy, failure, turn } = reading;
  const trail = useTrail(reading);
  const search = useSearch(index);
  const found = useFoundMarks(keeper, file, view && reading.finder);
  const marks = useMarks(keeper, found.all, file, reading);
  const selection = useSelection(view);
  const { passage } = selection;
  const aloud = useAloud({ reading, language: book.language, open, setOpen });
  const minutesLeft = useMinutesLeft(index, view);
  const hasText = format !== 'CBZ';

  function attempt(change: Promise<unknown>): void {
    setTrouble(undefined);
    change.catch(setTrouble);
  }

  function seek(progress: number): void {
    if (index) trail.jumpTo(index.placeAt(progress));
  }

  function bookmark(): void {
    reading.onArrival((shown) => {
      attempt(marks.toggleBookmark(shown));
    });
  }

  function toggleAloud(): void {
    aloud.toggle(passage?.place);
    selection.clear();
  }

  const onPassage = passage && {
    onHighlight: (colour: Colour = 'yellow') => {
      attempt(marks.add({ ...marks.highlightOf(passage), colour }));
      selection.clear();
    },
    onNote: () => {
      setOpen({ mark: marks.highlightOf(passage) });
      selection.clear();
    },
    onLookUp: () => {
      setOpen({ words: passage.text });
      selection.clear();
    },
    onCopy: () => {
      attempt(navigator.clipboard.writeText(passage.text));
      selection.clear();
    },
  };
  const opening = (what: Open): (() => void) | undefined => index && setOpen.bind(null, what);
  const [smaller, larger] = ([-1, 1] as const).map((step) => view && resizer(preferences, view.fixed, step));

  useGestures({ pageRef, view, selection, turn });
  useKeys({
    pageRef,
    isActive: open === undefined && !failure,
    reading,
    selection,
    commands: {
      Home: seek.bind(null, 0),
      End: seek.bind(null, 1),
      Escape: passage ? selection.clear : trail.dropHit,
      '-': smaller,
      '+': larger,
      '=': larger,
      '?': opening('keys'),
      c: opening('contents'),
      m: opening('marks'),
      b: bookmark,
      ...(hasText && {
        '/': opening('search'),
        '^f': opening('search'),
        r: toggleAloud,
        s: reading.onArrival.bind(null, selection.selectFirstSentence),
      }),
      h: onPassage?.onHighlight,
      n: onPassage?.onNote,
      d: onPassage?.onLookUp,
      '^c': onPassage?.onCopy,
    },
  });

  return (
    <div
      className={styles.reader}
      data-paper={preferences.paper.value}
      data-fixed={view?.fixed}
      data-inverted={format === 'PDF' && preferences.inverted.value}
    >
      <ReaderHeader
        {...{ book, format, hasText, reading, preferences, open, setOpen, onClose }}
        isBookmarked={marks.isBookmarked}
        onBookmark={bookmark}
      />

      <main className={styles.book}>
        <section
          ref={pageRef}
          aria-label="Book"
          aria-busy={busy}
          tabIndex={0}
          inert={failure !== undefined}
          className={styles.page}
          data-scrolls={view?.scrolls}
        >
          <div ref={stageRef} className={styles.stage} />
          {view && (
            <MarkLayer
              text={view.text}
              marks={found.all}
              found={trail.found}
              selected={passage?.place}
              spoken={aloud.sentence}
              onOpen={(mark) => {
                setOpen({ mark });
              }}
            />
          )}
          <LinkLayer
            links={view?.links ?? []}
            onFollow={(destination) => {
              if ('place' in destination) trail.follow(destination.place);
              else setOpen(destination);
            }}
          />
        </section>
        <VisuallyHidden role="status">{passage && `Selected: ${passage.text}`}</VisuallyHidden>
        <Offers reading={reading} trail={trail} attempt={attempt}>
          <ErrorNotice error={trouble ?? keeper.error ?? found.error} />
          {aloud.notice && <Notice>{aloud.notice}</Notice>}
          {view && offers}
          {view?.atEnd && atEnd}
        </Offers>
        {busy && !failure && (
          <div className={styles.waiting}>
            <Loading>{view ? 'Loading…' : 'Opening the book…'}</Loading>
          </div>
        )}
        {failure && (
          <div className={styles.failure}>
            <ReadingFailure
              error={failure.error}
              onRetry={failure.retry}
              onReopen={onReopen}
              onClose={onClose}
            />
          </div>
        )}
      </main>

      <ReaderFooter
        view={view}
        trail={trail}
        hits={search.hits.map(({ place }) => place)}
        minutesLeft={minutesLeft}
        onReadAloud={hasText ? toggleAloud : undefined}
        onTurn={turn}
        onSeek={seek}
      >
        {(onPassage ?? aloud.bar) && (
          <>
            {onPassage && <SelectionBar {...onPassage} onCancel={selection.clear} />}
            {aloud.bar && <div hidden={onPassage !== undefined}>{aloud.bar}</div>}
          </>
        )}
      </ReaderFooter>
      <ReaderDialogs
        {...{ hasText, open, setOpen, reading, trail, search, keeper, attempt }}
        chapterOf={marks.chapterOf}
        marks={found.all}
      />
    </div>
  );
}
