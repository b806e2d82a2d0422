import type { Mark } from '@rainforest/client';
import { useMemo, useRef } from 'react';
import type { BookRecordHandle } from '../../my-books/use-book-record.ts';
import { belongsTo, type ShownMark } from '../../my-books/versions.ts';
import { offsetOf } from '../places.ts';
import type { OpenFile, ReadingState } from '../reading-session.ts';
import type { BookIndex, View } from '../renderer.ts';
import type { Passage } from '../text/stage-text.ts';

export const COLOURS = { yellow: 'Yellow', green: 'Green', blue: 'Blue', pink: 'Pink' };
export type Colour = keyof typeof COLOURS;

export interface Marks {
  isBookmarked: boolean;
  /** A mark keeps its heading, since her notes are exported with no book at hand. */
  chapterOf: (mark: Mark) => Promise<string | undefined>;
  /** Saves it, with its chapter. */
  add: (mark: Mark) => Promise<void>;
  toggleBookmark: (shown: View) => Promise<unknown>;
  /** The passage's highlight, which is new and not yet kept unless it has one. */
  highlightOf: (passage: Passage) => Mark;
}

export function useMarks(
  { putMark, removeMark }: BookRecordHandle,
  all: ShownMark[],
  file: OpenFile,
  { view, index }: Pick<ReadingState, 'view' | 'index'>,
): Marks {
  const { contentId } = file;
  const isBookmarked = useMemo(() => view !== undefined && bookmarksIn(view, all).length > 0, [all, view]);
  const chapterOf = (mark: Mark): Promise<string | undefined> => headingOver(mark, file, index);
  const add = async (mark: Mark): Promise<void> => putMark({ ...mark, chapter: await chapterOf(mark) });
  const toggling = useRef(new Set<string>());

  async function toggle(shown: View): Promise<unknown> {
    const bookmarks = bookmarksIn(shown, all);
    if (bookmarks.length > 0) return Promise.all(bookmarks.map(({ id }) => removeMark(id)));
    const { progress, page } = shown;
    const place = page?.place ?? shown.place;
    const opening = shown.text.opening();
    const excerpt = page ? `Page ${page.number}` : opening ? `${opening}…` : (shown.section?.label ?? '');
    return add({
      id: crypto.randomUUID(),
      kind: 'bookmark',
      place,
      progress,
      excerpt,
      contentId,
      ...shown.text.around(place),
    });
  }

  return {
    isBookmarked,
    chapterOf,
    add,
    async toggleBookmark(shown) {
      // Until the first press shows among the marks, a second would make another bookmark.
      if (toggling.current.has(shown.place)) return;
      toggling.current.add(shown.place);
      await toggle(shown).finally(() => toggling.current.delete(shown.place));
    },
    highlightOf: ({ place, progress, text }) =>
      all.find((shown) => shown.place === place)?.mark ?? {
        id: crypto.randomUUID(),
        kind: 'highlight',
        place,
        progress,
        excerpt: text,
        colour: 'yellow',
        contentId,
        ...view?.text.around(place),
      },
  };
}

async function headingOver(
  mark: Mark,
  file: OpenFile,
  index: BookIndex | undefined,
): Promise<string | undefined> {
  const { part, spot } = index?.places.parse(mark.place) ?? {};
  if (mark.chapter || !index || part === undefined || !spot || !belongsTo(file, mark)) return mark.chapter;
  // A mark without its chapter is better than none.
  const source = await index.textOf(part).catch(() => undefined);
  return source?.labelAt(offsetOf(spot, source.text)) || undefined;
}

function bookmarksIn(view: View, marks: ShownMark[]): Mark[] {
  return marks.flatMap(({ mark, place }) =>
    mark.kind === 'bookmark' && place && view.shows(place) ? [mark] : [],
  );
}

/** Another program may have stored a colour that this one lacks. */
export function colourOf({ colour = '' }: Mark): Colour {
  return Object.hasOwn(COLOURS, colour) ? (colour as Colour) : 'yellow';
}
