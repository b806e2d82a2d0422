// What the catalogue shows lives in its address, so that it can be shared and Back returns to it.
import type { BookFilter, BookSort } from '@rainforest/client';
import { useSearchParams } from 'next/navigation';

export interface View extends Required<BookFilter> {
  sort: BookSort;
}

export const SORTS: Record<BookSort, string> = {
  NEWEST: 'Newest arrivals',
  TITLE: 'Title',
  AUTHOR: 'Author',
  PUBLISHED: 'Latest published',
  SERIES: 'Series',
};

export const NO_FILTERS = {
  author: '',
  series: '',
  subject: '',
  publisher: '',
  contributor: '',
  language: '',
};

function viewIn(parameters: Pick<URLSearchParams, 'get'>): View {
  const get = (name: string): string => parameters.get(name) ?? '';
  const sort = get('sort').toUpperCase();
  return {
    search: get('q'),
    author: get('author'),
    series: get('series'),
    subject: get('subject'),
    publisher: get('publisher'),
    contributor: get('contributor'),
    language: get('language'),
    sort: sort in SORTS ? (sort as BookSort) : 'NEWEST',
  };
}

function queryOf({ search = '', sort = 'NEWEST', ...filters }: Partial<View>): string {
  const named = { q: search, ...filters, sort: sort === 'NEWEST' ? '' : sort.toLowerCase() };
  const query = new URLSearchParams(Object.entries(named).filter(([, value]) => value)).toString();
  return query && `?${query}`;
}

export function catalogueLink(view: Partial<View>): string {
  return `/catalogue/${queryOf(view)}`;
}

export function useView(): View {
  return viewIn(useSearchParams());
}

export function changeView(changes: Partial<View>): void {
  const view = { ...viewIn(new URLSearchParams(location.search)), ...changes };
  history.replaceState(null, '', location.pathname + queryOf(view));
}

export function setSearch(search: string): void {
  changeView({ search });
}
