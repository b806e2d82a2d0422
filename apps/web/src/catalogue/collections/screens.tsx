'use client';

import type { Book } from '@rainforest/client';
import type { ReactNode } from 'react';
import { Stack } from '../../ui/layout.tsx';
import { BookGrid } from '../books/book-grid.tsx';
import { authorLink, seriesLink } from '../books/links.ts';
import { NameLink, NameLinks } from '../books/name-links.tsx';
import { bySeries } from '../series/order.ts';
import { Collection } from './collection.tsx';

const AUTHORS_NAMED = 4;

export function SeriesScreen(): ReactNode {
  return (
    <Collection kind="series" sort="SERIES" byline={byAuthors}>
      {(books) => <BookGrid books={books} isOneSeries />}
    </Collection>
  );
}

function byAuthors(books: Book[]): ReactNode {
  const authors = [...new Set(books.flatMap(({ creators }) => creators))];
  if (authors.length === 0) return null;
  return (
    <>
      {' by '}
      <NameLinks names={authors.slice(0, AUTHORS_NAMED)} to={authorLink} />
      {authors.length > AUTHORS_NAMED && ' and others'}
    </>
  );
}

export function AuthorScreen(): ReactNode {
  return (
    <Collection kind="author" sort="SERIES">
      {(all) =>
        bySeries(all).map(({ series, books }, place) => (
          <Stack key={series ?? ''}>
            {series ? (
              <h2>
                <NameLink name={series} to={seriesLink} />
              </h2>
            ) : (
              place > 0 && <h2>Other books</h2>
            )}
            <BookGrid books={books} isOneSeries />
          </Stack>
        ))
      }
    </Collection>
  );
}

export function SubjectScreen(): ReactNode {
  return (
    <Collection kind="subject" sort="TITLE">
      {(books) => <BookGrid books={books} />}
    </Collection>
  );
}
