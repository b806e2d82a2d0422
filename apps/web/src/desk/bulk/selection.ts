// The books that she has ticked, in that order. They stay ticked from one search to the next.
import type { Book, BookQuery } from '@rainforest/client';
import { Max } from '@rainforest/protocol/limits';
import { library } from '../../session/library/library.ts';
import { keptState } from '../kept-state.ts';

export type Selected = Pick<Book, 'id' | 'title' | 'published'>;

export const BULK_LINK = '/desk/books/selected/';

export const selection = keptState<ReadonlyMap<string, Selected>>('selected-books', new Map());

const inBrief = ({ id, title, published }: Selected): Selected => ({ id, title, published });

export function select(books: Selected[]): void {
  selection.set(new Map([...selection.get(), ...books.map((book) => [book.id, inBrief(book)] as const)]));
}

export function deselect(id: string): void {
  selection.set(new Map([...selection.get()].filter(([other]) => other !== id)));
}

export async function allMatches(query: BookQuery): Promise<Selected[]> {
  const matches: Selected[] = [];
  let after: string | undefined;
  do {
    const page = await library().books({ ...query, first: Max.BOOKS_PER_PAGE, after });
    matches.push(...page.books.map(inBrief));
    after = page.next ?? undefined;
  } while (after);
  return matches;
}
