import type { Mark } from '@rainforest/client';
import { useMemo } from 'react';
import type { BookRecordHandle } from '../../my-books/use-book-record.ts';
import type { View } from '../renderer.ts';
import type { Passage } from '../text/stage-text.ts';

export const COLOURS = { yellow: 'Yellow', green: 'Green', blue: 'Blue', pink: 'Pink' };
export type Colour = keyof typeof COLOURS;

const NONE: Mark[] = [];

export interface Marks {
  all: Mark[];
  isBookmarked: boolean;
  toggleBookmark: (shown: View) => Promise<unknown>;
  /** The passage's highlight, which is new and not yet kept unless it has one. */
  highlightOf: (passage: Passage) => Mark;
}

export function useMarks({ record, putMark, removeMark }: BookRecordHandle, view: View | undefined): Marks {
  const all = record?.marks ?? NONE;
  const isBookmarked = useMemo(() => view !== undefined && bookmarksIn(view, all).length > 0, [all, view]);
  return {
    all,
    isBookmarked,
    async toggleBookmark(shown) {
      const bookmarks = bookmarksIn(shown, all);
      if (bookmarks.length > 0) return Promise.all(bookmarks.map(({ id }) => removeMark(id)));
      const { place, progress, page } = shown;
      const opening = shown.text.opening();
      const excerpt = page ? `Page ${page.number}` : opening ? `${opening}…` : (shown.section?.label ?? '');
      return putMark({
        id: crypto.randomUUID(),
        kind: 'bookmark',
        place: page?.place ?? place,
        progress,
        excerpt,
      });
    },
    highlightOf: ({ place, progress, text }) =>
      all.find((mark) => mark.place === place) ?? {
        id: crypto.randomUUID(),
        kind: 'highlight',
        place,
        progress,
        excerpt: text,
        colour: 'yellow',
      },
  };
}

function bookmarksIn(view: View, marks: Mark[]): Mark[] {
  return marks.filter(({ kind, place }) => kind === 'bookmark' && view.shows(place));
}

/** Another program may have stored a colour that this one lacks. */
export function colourOf({ colour = '' }: Mark): Colour {
  return Object.hasOwn(COLOURS, colour) ? (colour as Colour) : 'yellow';
}
