import type { Book, BookSort } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import { BookDashed, ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Column, MessagePage, Title } from '../../shell/page.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { useLinkedName } from '../books/links.ts';
import { PAGE_SIZE, PagedBooks } from '../books/paged-books.tsx';
import { useBookList } from '../lookups.ts';
import { catalogueLink } from '../search/address.ts';
import styles from './collection.module.css';

interface CollectionProps {
  kind: 'author' | 'series' | 'subject';
  sort: BookSort;
  /** Goes on from "12 books". */
  byline?: (books: Book[]) => ReactNode;
  children: (books: Book[]) => ReactNode;
}

/** The books of the author, series or subject that the address names. */
export function Collection(props: CollectionProps): ReactNode {
  const name = useLinkedName();
  return name ? <Named key={name} name={name} {...props} /> : <Unknown kind={props.kind} />;
}

function Named({ kind, name, sort, byline, children }: CollectionProps & { name: string }): ReactNode {
  const view = { [kind]: name, sort };
  const list = useBookList(view, PAGE_SIZE);
  const first = list.data?.pages[0];
  if (first?.totalCount === 0 || hasCode(list.error, 'TOO_LARGE')) return <Unknown kind={kind} />;
  return (
    <Column>
      <Title>{name}</Title>
      <Row className={styles.top}>
        <header className={styles.heading}>
          <p className={styles.kind}>{kind}</p>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          {first && (
            <Hint>
              {count(first.totalCount, 'book')}
              {byline?.(first.books)}
            </Hint>
          )}
        </header>
        <ButtonLink href={catalogueLink(view)} icon={ListFilter}>
          Search and filter
        </ButtonLink>
      </Row>
      <PagedBooks list={list}>{children}</PagedBooks>
    </Column>
  );
}

function Unknown({ kind }: Pick<CollectionProps, 'kind'>): ReactNode {
  return (
    <MessagePage
      icon={BookDashed}
      title={`This ${kind} is not in the library`}
      actions={<ButtonLink href="/catalogue/">Browse the catalogue</ButtonLink>}
    >
      The name may have been corrected, or the link may be incomplete.
    </MessagePage>
  );
}
