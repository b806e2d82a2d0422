import assert from 'node:assert/strict';
import { type Figure, interleave, mean, median, ratio, timeOf } from '../support/figures.ts';
import { detailsOf } from './books.ts';
import type { Branch } from './branch.ts';

export const SEARCHES = 100;

/** What people type to find a book: a word of its title, all of it, its author, a subject, or the start of a word. */
export function searchFor(number: number, kind: number): string {
  const { title, creators, subjects } = detailsOf(number);
  const kinds = [title.split(' ').at(-1), title, creators[0], subjects[0], title.slice(0, 3)];
  return kinds[kind % kinds.length] ?? '';
}

/** `signing` gives S. */
export async function measureSearches({ library, books }: Branch, signing: () => number): Promise<Figure[]> {
  const timed = (ask: (search: string) => Promise<number>): (() => Promise<number>) => {
    let asked = 0;
    return () => {
      const search = searchFor(Math.floor((asked * books) / SEARCHES), asked++);
      return timeOf(async () => {
        assert.ok((await ask(search)) > 0, `Nothing was found for “${search}”.`);
      });
    };
  };
  const times = await interleave('Searching', SEARCHES, {
    signing,
    page: timed(async (search) => (await library.books({ search })).books.length),
    facets: timed(async (search) => (await library.facets({ search })).authors.length),
  });
  return [
    ratio(
      'searchS',
      'a GraphQL search in the large library',
      median('searchMs', 'the count of matches, and the first 20', times.page),
      mean('searchSignMs', 'S, between the searches', times.signing),
    ),
    median('facetsMs', 'the commonest authors, subjects and languages of the same searches', times.facets),
  ];
}
