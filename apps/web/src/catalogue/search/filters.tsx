import type { BookFacets, BookSort } from '@rainforest/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { library } from '../../session/library/library.ts';
import { BOOKS } from '../../session/library/queries.ts';
import { Select } from '../../ui/select.tsx';
import { languageName } from '../books/languages.ts';
import { changeView, SORTS, type View } from './address.ts';
import styles from './filters.module.css';

const FILTERS = [
  { name: 'author', facet: 'authors', label: 'Author', all: 'All authors' },
  { name: 'subject', facet: 'subjects', label: 'Subject', all: 'All subjects' },
  { name: 'language', facet: 'languages', label: 'Language', all: 'All languages' },
] as const;

export function Filters({ view: { sort, ...filter } }: { view: View }): ReactNode {
  const { data: facets } = useQuery({
    queryKey: [BOOKS, 'facets', filter],
    queryFn: () => library().facets(filter),
    placeholderData: keepPreviousData,
    staleTime: 10_000,
  });
  return (
    <div role="group" aria-label="Filters and order" className={styles.filters}>
      {FILTERS.map(({ name, facet, label, all }) => (
        <div key={name} className={filter[name] ? styles.inForce : undefined}>
          <Select
            label={label}
            options={optionsOf(
              all,
              facets?.[facet] ?? [],
              filter[name],
              name === 'language' ? languageName : String,
            )}
            value={`=${filter[name]}`}
            onChange={(option) => {
              changeView({ [name]: option.slice(1) });
            }}
          />
        </div>
      ))}
      <Select
        label="Sort by"
        options={SORTS}
        value={sort}
        onChange={(chosen) => {
          changeView({ sort: chosen as BookSort });
        }}
      />
    </div>
  );
}

/** Each key starts with "=", because an object would move a subject like "1984" to the front. */
function optionsOf(
  all: string,
  values: BookFacets['authors'],
  chosen: string,
  nameOf: (value: string) => string,
): Record<string, string> {
  const named = new Map(
    values.map(({ value, count }) => [value, `${nameOf(value)} (${count.toLocaleString()})`]),
  );
  // An address may name a value that is rare, or spelt another way.
  if (chosen && !named.has(chosen)) named.set(chosen, nameOf(chosen));
  const sorted = [...named].sort(([, a], [, b]) => a.localeCompare(b));
  return { '=': all, ...Object.fromEntries(sorted.map(([value, text]) => [`=${value}`, text])) };
}
