// What the catalogue shows lives in its address, so that it can be shared and Back returns to it.
import type { BookFilter, BookSort } from '@rainforest/client';
import { linkTo, parametersIn, useAddress } from '../../session/address.tsx';
import { BROWSING, recall, remember } from '../../session/tab-memory.ts';

export interface View extends Required<Omit<BookFilter, 'free'>> {
  free?: true;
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
  free: undefined,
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
    free: get('free') ? true : undefined,
    sort: sort in SORTS ? (sort as BookSort) : 'NEWEST',
  };
}

function addressOf(path: string, { search, free, sort = 'NEWEST', ...filters }: Partial<View>): string {
  return linkTo(path, {
    q: search,
    ...filters,
    free: free && 'yes',
    sort: sort === 'NEWEST' ? '' : sort.toLowerCase(),
  });
}

export function catalogueLink(view: Partial<View>): string {
  return addressOf('/catalogue/', view);
}

export function useView(): View {
  return viewIn(useAddress());
}

const LAST_VIEW = `${BROWSING}view`;

export function rememberView(view: View): void {
  remember(LAST_VIEW, JSON.stringify(view));
}

/** The catalogue as she last had it in this tab. */
export function lastCatalogueLink(): string {
  return catalogueLink(JSON.parse(recall(LAST_VIEW) ?? '{}') as Partial<View>);
}

export function changeView(changes: Partial<View>): void {
  const view = { ...viewIn(parametersIn(location)), ...changes };
  history.replaceState(null, '', addressOf(location.pathname, view));
}

export function setSearch(search: string): void {
  changeView({ search });
}
