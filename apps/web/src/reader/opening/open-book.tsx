import type { Book } from '@rainforest/client';
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { useSeriesOf } from '../../catalogue/lookups.ts';
import { nextAfter } from '../../catalogue/series/order.ts';
import { Title } from '../../shell/page.tsx';
import { NextOffer } from '../next-offer.tsx';
import { Reader } from '../reader.tsx';
import type { OpenFile } from '../reading-session.ts';

export interface ReadingProps {
  book: Book;
  /** As the catalogue had it when she came. */
  file: OpenFile;
  frame: ComponentType<{ children: ReactNode }>;
  onClose: () => void;
}

export function OpenBook(props: ComponentProps<typeof Reader>): ReactNode {
  // Looked up as the book opens: a guest who asked on its last page would tell the server that she has finished.
  const next = nextAfter(props.book, useSeriesOf(props.book));
  return (
    <>
      <Title>{props.book.title}</Title>
      <Reader {...props} atEnd={next && <NextOffer book={next} />} />
    </>
  );
}
