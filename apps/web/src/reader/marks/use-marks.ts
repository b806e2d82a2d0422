import type { Mark } from '@rainforest/client/reading/types';
import { useMemo } from 'react';
import type { BookRecordHandle } from '../../shelf/use-book-record.ts';
import type { View } from '../renderer.ts';
import type { Passage } from '../text/stage-text.ts';

export const COLOURS = { yellow: 'Yellow', green: 'Green', blue: 'Blue', pink: 'Pink' };
export type Colour = keyof typeof COLOURS;

const NONE: Mark[] = [];

export interface Marks {
  all: Mark[];
  isBookmarked: boolean;
  toggleBookmark: () => Promise<unknown>;
  /** The passage's highlight, which is new and not yet kept unless it has one. */
  highlightOf: (passage: Passage) => Mark;
}

export function useMarks({ record, putMark, removeMark }: BookRecordHandle, view: View | undefined): Marks {
  const all = record?.marks ?? NONE;
  const bookmarks = useMemo(
    () => all.filter(({ kind, place }) => kind === 'bookmark' && view?.shows(place)),
    [all, view],
  );
  return {
    all,
    isBookmarked: bookmarks.length > 0,
    async toggleBookmark() {
      if (!view || bookmarks.length > 0) return Promise.all(bookmarks.map(({ id }) => removeMark(id)));
      const { place, progress, page } = view;
      const opening = view.text.opening();
      const excerpt = page ? `Page ${page.number}` : opening ? `${opening}…` : (view.section?.label ?? '');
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

/** Another program may have stored a colour that this one lacks. */
export function colourOf({ colour = '' }: Mark): Colour {
  return Object.hasOwn(COLOURS, colour) ? (colour as Colour) : 'yellow';
}
