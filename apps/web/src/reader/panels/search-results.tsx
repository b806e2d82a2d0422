import type { ReactNode } from 'react';
import { Hint } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { TextField } from '../../ui/text-field.tsx';
import type { Place } from '../places.ts';
import { MOST_HITS } from '../text/search.ts';
import type { Search } from './use-search.ts';
import styles from './panel.module.css';

const LONGEST_QUERY = 200;

interface SearchResultsProps {
  search: Search;
  current: Place | undefined;
  onChoose: (place: Place) => void;
}

function summary({ query, hits, progress, error }: Search): string {
  if (query.trim() === '') return 'The search runs on this device. The library never sees what you look for.';
  if (error) return 'The search stopped before the end of the book.';
  if (progress < 1) return 'Searching…';
  if (hits.length === 0) return 'Nothing was found. Pages that are pictures cannot be searched.';
  if (hits.length === MOST_HITS) return `The first ${MOST_HITS} results`;
  return hits.length === 1 ? '1 result' : `${hits.length} results`;
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

export function SearchResults({ search, current, onChoose }: SearchResultsProps): ReactNode {
  const { query, setQuery, hits, progress, error } = search;
  return (
    <>
      <form
        role="search"
        className={styles.ask}
        onSubmit={(event) => {
          event.preventDefault();
          if (hits[0]) onChoose(hits[0].place);
        }}
      >
        <TextField
          label="Words to find"
          autoFocus
          autoComplete="off"
          enterKeyHint="search"
          maxLength={LONGEST_QUERY}
          value={query}
          onChange={setQuery}
        />
      </form>
      <div className={styles.status}>
        <div role="status">
          <Hint>{summary(search)}</Hint>
        </div>
        {query.trim() !== '' && progress < 1 && !error && (
          <ProgressBar label="Searched so far" done={Math.floor(100 * progress)} total={100} />
        )}
        <ErrorNotice error={error} />
      </div>
      <ol aria-label="Results" className={styles.list}>
        {hits.map(({ place, label, before, match, after }) => (
          <li key={place}>
            <button
              type="button"
              ref={place === current ? bringIntoView : undefined}
              aria-current={place === current && 'location'}
              className={styles.result}
              onClick={() => {
                onChoose(place);
              }}
            >
              <bdi className={styles.where}>{label}</bdi>
              <span dir="auto">
                {before}
                <mark>{match}</mark>
                {after}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}
