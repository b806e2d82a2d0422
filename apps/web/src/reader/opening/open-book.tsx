import type { Book } from '@rainforest/client';
import { BookOpen } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ComponentProps, ComponentType, ReactNode } from 'react';
import { readLink } from '../../catalogue/books/links.ts';
import { useSeriesOf } from '../../catalogue/lookups.ts';
import { nextAfter } from '../../catalogue/series/order.ts';
import { Title } from '../../shell/page.tsx';
import { Offer } from '../offer.tsx';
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
  const router = useRouter();
  // Looked up as the book opens: a guest who asked on its last page would tell the server that she has finished.
  const next = nextAfter(props.book, useSeriesOf(props.book));
  return (
    <>
      <Title>{props.book.title}</Title>
      <Reader
        {...props}
        atEnd={
          next && (
            <Offer
              icon={BookOpen}
              onPress={() => {
                router.push(readLink(next.id));
              }}
            >
              Next in the series: <bdi>{next.title}</bdi>
            </Offer>
          )
        }
      />
    </>
  );
}
