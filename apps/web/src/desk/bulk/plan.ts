// From the form as it is typed to what the SDK is asked.
import type { BulkEdit } from '@rainforest/client';
import { fromTexts } from '@rainforest/ebook/details';
import { DETAIL_NAMES, type DetailName, DETAILS, isList } from '@rainforest/protocol/book';
import { RainforestError } from '@rainforest/protocol/errors';
import { count } from '../../session/library/format.ts';
import type { Selected } from './selection.ts';

export const ACTIONS = {
  set: 'Set a detail',
  clear: 'Clear a detail',
  add: 'Add a subject or a name',
  remove: 'Remove a subject or a name',
  series: 'Put them in a series',
};

export const ORDERS = {
  selection: 'As I selected them',
  title: 'By title',
  published: 'By date of publication',
};

export interface Typed {
  action: keyof typeof ACTIONS;
  detail: DetailName;
  text: string;
  first: string;
  order: keyof typeof ORDERS;
}

export interface Plan {
  books: Selected[];
  edit: BulkEdit;
  /** A sentence that says what it does. */
  summary: string;
}

const ONE_TO_A_BOOK: DetailName[] = ['title', 'titleSort', 'isbn', 'seriesIndex'];

export function detailsFor(action: Typed['action']): DetailName[] {
  return DETAIL_NAMES.filter((name) => {
    if (action === 'set') return !ONE_TO_A_BOOK.includes(name);
    if (action === 'series') return name === 'series';
    return action === 'clear' ? name !== 'title' : isList(name);
  });
}

/** Part 2 comes before part 10, and a book with no date after the others. */
export function inOrder(books: Selected[], order: Typed['order']): Selected[] {
  if (order === 'selection') return books;
  const { compare } = new Intl.Collator('en', { numeric: true });
  const dateOf = ({ published }: Selected): string => (order === 'published' && published) || 'none';
  return books.toSorted((a, b) => compare(dateOf(a), dateOf(b)) || compare(a.title, b.title));
}

export function planOf({ action, detail, text, first }: Typed, books: Selected[]): Plan {
  const [label, them] = [DETAILS[detail].label.toLowerCase(), count(books.length, 'book')];
  if (action === 'clear')
    return { books, edit: { set: fromTexts({ [detail]: '' }) }, summary: `Clear the ${label} of ${them}.` };
  const given = fromTexts({ [detail]: text });
  // Otherwise a stray space or separator would clear the detail.
  if (!String(given[detail] ?? '').trim()) throw new RainforestError('BAD_INPUT', `Type the ${label} first.`);
  const quoted = `“${text.trim()}”`;
  switch (action) {
    case 'set':
      return { books, edit: { set: given }, summary: `Set the ${label} of ${them} to ${quoted}.` };
    case 'add':
      return { books, edit: { add: given }, summary: `Add ${quoted} to the ${label} of ${them}.` };
    case 'remove':
      return { books, edit: { remove: given }, summary: `Remove ${quoted} from the ${label} of ${them}.` };
    case 'series': {
      const numberFrom = fromTexts({ seriesIndex: first }).seriesIndex ?? 1;
      const summary = `Put ${them} in the series ${quoted}, numbered from ${numberFrom}.`;
      return { books, edit: { set: given, numberFrom }, summary };
    }
  }
}
