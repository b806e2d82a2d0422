import type { Mark } from '@rainforest/client';
import type { ReactNode } from 'react';
import type { BookRecordHandle } from '../my-books/use-book-record.ts';
import type { ShownMark } from '../my-books/versions.ts';
import { ExcerptDialog } from './excerpt-dialog.tsx';
import { KeysDialog } from './input/keys-dialog.tsx';
import { OutsideLinkDialog } from './links.tsx';
import { LookUpDialog } from './marks/look-up-dialog.tsx';
import { MarksList } from './marks/marks-list.tsx';
import { NoteDialog } from './marks/note-dialog.tsx';
import { ContentsList } from './panels/contents-list.tsx';
import { Panel } from './panels/panel.tsx';
import { SearchResults } from './panels/search-results.tsx';
import type { Search } from './panels/use-search.ts';
import type { Place } from './places.ts';
import { PlayerDialog } from './player-dialog.tsx';
import type { Destination } from './renderer.ts';
import type { Reading } from './use-reading.ts';
import type { Trail } from './use-trail.ts';

/** What lies over the book. The header shows `appearance` itself, and the footer `voice`. */
export type Open =
  | 'contents'
  | 'search'
  | 'marks'
  | 'appearance'
  | 'keys'
  | 'voice'
  | { words: string }
  | Exclude<Destination, { place: Place }>
  | { mark: Mark };

interface ReaderDialogsProps {
  hasText: boolean;
  open: Open | undefined;
  setOpen: (open: Open | undefined) => void;
  reading: Reading;
  trail: Trail;
  search: Search;
  marks: ShownMark[];
  keeper: BookRecordHandle;
  chapterOf: (mark: Mark) => Promise<string | undefined>;
  attempt: (change: Promise<unknown>) => void;
}

export function ReaderDialogs({
  hasText,
  open,
  setOpen,
  reading,
  trail,
  search,
  marks,
  keeper,
  chapterOf,
  attempt,
}: ReaderDialogsProps): ReactNode {
  function close(): void {
    setOpen(undefined);
  }
  const closingAnd = (go: (place: Place) => void) => (place: Place) => {
    close();
    go(place);
  };

  if (typeof open === 'object') {
    if ('words' in open) return <LookUpDialog words={open.words} onClose={close} />;
    if ('recording' in open) return <PlayerDialog recording={open.recording} onClose={close} />;
    if ('excerpt' in open) {
      const follow = (destination: Destination): void => {
        if ('place' in destination) closingAnd(trail.follow)(destination.place);
        else setOpen(destination);
      };
      const { title, place } = open.excerpt;
      return <ExcerptDialog key={place ?? title} excerpt={open.excerpt} onFollow={follow} onClose={close} />;
    }
    return 'mark' in open ? (
      <NoteDialog mark={open.mark} keeper={keeper} chapterOf={chapterOf} onClose={close} />
    ) : (
      <OutsideLinkDialog address={open.address} onClose={close} />
    );
  }
  if (open === 'keys') return <KeysDialog hasText={hasText} onClose={close} />;
  if (open === 'search') {
    return (
      <Panel title="Search in the book" onClose={close}>
        <SearchResults search={search} current={trail.found} onChoose={closingAnd(trail.showHit)} />
      </Panel>
    );
  }
  if (open === 'marks') {
    return (
      <Panel title={hasText ? 'Bookmarks and notes' : 'Bookmarks'} onClose={close}>
        <MarksList
          hasText={hasText}
          marks={marks}
          onChoose={({ place, progress = 0 }) => {
            close();
            if (reading.index) trail.jumpTo(place ?? reading.index.placeAt(progress));
          }}
          onEdit={(mark) => {
            setOpen({ mark });
          }}
          onRemove={({ id }) => {
            attempt(keeper.removeMark(id));
          }}
        />
      </Panel>
    );
  }
  if (open !== 'contents' || !reading.index) return null;
  return (
    <Panel title="Contents" onClose={close}>
      <ContentsList
        index={reading.index}
        view={reading.view}
        onChoose={closingAnd((place) => {
          trail.forget();
          reading.goTo(place);
        })}
      />
    </Panel>
  );
}
