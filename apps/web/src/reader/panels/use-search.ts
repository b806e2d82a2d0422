import { useEffect, useMemo, useState } from 'react';
import type { BookIndex } from '../renderer.ts';
import { keepingText, searchBook, type Hit, type SearchableBook } from '../text/search.ts';

/** In milliseconds: how long typing must rest before the book is searched. */
const TYPING_REST = 300;

interface Findings {
  hits: Hit[];
  /** The share of the book that has been searched. */
  progress: number;
  error?: Error;
}

export interface Search extends Findings {
  query: string;
  setQuery: (query: string) => void;
}

const NOTHING_YET: Findings = { hits: [], progress: 0 };

/** Outlives its panel, so that she can go from hit to hit. */
export function useSearch(index: BookIndex | undefined): Search {
  const [query, setQuery] = useState('');
  const [findings, setFindings] = useState(NOTHING_YET);
  const searchable = useMemo(() => index && keepingText(index), [index]);

  useEffect(() => {
    if (!searchable || query.trim() === '') return;
    const wanted = new AbortController();
    const report = (change: Partial<Findings>): void => {
      if (!wanted.signal.aborted) setFindings((before) => ({ ...before, ...change }));
    };
    async function run(book: SearchableBook): Promise<void> {
      try {
        for await (const { hits, partsDone } of searchBook(book, query)) {
          if (wanted.signal.aborted) return;
          report({ hits, progress: partsDone / book.partCount });
        }
        report({ progress: 1 });
      } catch (error) {
        report({ error: error as Error });
      }
    }
    const timer = setTimeout(() => void run(searchable), TYPING_REST);
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [searchable, query]);

  return {
    ...findings,
    query,
    setQuery(typed) {
      setQuery(typed);
      setFindings(NOTHING_YET);
    },
  };
}
