import '@fontsource-variable/literata/wght-italic.css';
import type { ByteSource } from '@rainforest/client/bytes';
import type { Book } from '@rainforest/client/types';
import { ArrowLeft, List, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../ui/button.tsx';
import { Loading } from '../ui/spinner.tsx';
import { AppearanceMenu } from './appearance-menu.tsx';
import { ContentsPanel } from './contents-panel.tsx';
import { LinkLayer, OutsideLinkDialog } from './links.tsx';
import { useGestures } from './page-turns.ts';
import { devicePositions, type Positions } from './positions.ts';
import { usePreferences } from './preferences.ts';
import { ReaderFooter } from './reader-footer.tsx';
import styles from './reader.module.css';
import { ReadingFailure } from './reading-failure.tsx';
import type { Destination, Place } from './renderer.ts';
import { useReading } from './use-reading.ts';

interface ReaderProps {
  book: Book;
  /** The decrypted file. A new `source` or `positions` opens the book afresh, so keep them between renders. */
  source: ByteSource;
  positions?: Positions;
  onClose: () => void;
}

/** Fills the window with one book. It renders only in a browser. */
export function Reader({ book, source, positions = devicePositions, onClose }: ReaderProps): ReactNode {
  const [dialog, setDialog] = useState<'contents' | 'appearance' | { address: string }>();
  const [placeBeforeLink, setPlaceBeforeLink] = useState<Place>();
  const stageRef = useRef<HTMLDivElement>(null);
  const preferences = usePreferences();
  const { contents, view, busy, failure, goTo, turn } = useReading({
    book,
    source,
    positions,
    preferences,
    stageRef,
    keysTurnPages: dialog === undefined,
  });
  const gestures = useGestures(view?.direction ?? 'ltr', turn);

  function closeDialog(): void {
    setDialog(undefined);
  }

  function follow(destination: Destination): void {
    if ('address' in destination) {
      setDialog(destination);
    } else {
      setPlaceBeforeLink(view?.place);
      goTo(destination.place);
    }
  }

  function jumpTo(place: Place): void {
    setPlaceBeforeLink(undefined);
    closeDialog();
    goTo(place);
  }

  return (
    <div className={styles.reader} data-paper={preferences.paper}>
      <header className={styles.header}>
        <div className={styles.tools}>
          <IconButton icon={ArrowLeft} label="Close book" onPress={onClose} />
        </div>
        <h1 dir="auto" className={styles.title}>
          {book.title}
        </h1>
        <div className={styles.tools}>
          {placeBeforeLink !== undefined && (
            <Button
              variant="quiet"
              icon={Undo2}
              aria-label="Back to the link"
              onPress={() => {
                jumpTo(placeBeforeLink);
              }}
            >
              Back
            </Button>
          )}
          <AppearanceMenu
            preferences={preferences}
            isOpen={dialog === 'appearance'}
            onOpenChange={(isOpen) => {
              setDialog(isOpen ? 'appearance' : undefined);
            }}
          />
          <IconButton
            icon={List}
            label="Contents"
            isDisabled={!view && contents.length === 0}
            onPress={() => {
              setDialog('contents');
            }}
          />
        </div>
      </header>

      <section aria-label="Book" aria-busy={busy} className={styles.book}>
        <div className={styles.page} inert={failure !== undefined} {...gestures}>
          <div ref={stageRef} className={styles.stage} />
          <LinkLayer links={view?.links ?? []} onFollow={follow} />
        </div>
        {busy && !failure && (
          <div className={styles.waiting}>
            <Loading>{view ? 'Loading…' : 'Opening the book…'}</Loading>
          </div>
        )}
        {failure && (
          <div className={styles.failure}>
            <ReadingFailure error={failure.error} onRetry={failure.retry} onClose={onClose} />
          </div>
        )}
      </section>

      <ReaderFooter view={view} onTurn={turn} />

      {dialog === 'contents' && (
        <ContentsPanel
          items={contents}
          current={view?.section}
          onChoose={({ place }) => {
            jumpTo(place);
          }}
          onClose={closeDialog}
        />
      )}
      {typeof dialog === 'object' && <OutsideLinkDialog address={dialog.address} onClose={closeDialog} />}
    </div>
  );
}
