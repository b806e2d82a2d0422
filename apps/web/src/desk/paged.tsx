import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Row } from '../ui/layout.tsx';
import { Failed } from '../ui/loaded.tsx';
import { ErrorNotice } from '../ui/notice.tsx';
import { Loading } from '../ui/spinner.tsx';

interface PagedProps<Item> {
  query: UseInfiniteQueryResult<Item[]>;
  /** Said while it loads. */
  label: string;
  children: (items: Item[]) => ReactNode;
}

/** A list that starts with the newest, and goes further back on request. */
export function Paged<Item>({ query, label, children }: PagedProps<Item>): ReactNode {
  if (!query.data) {
    return query.error ? (
      <Failed error={query.error} onRetry={() => query.refetch()} />
    ) : (
      <Loading>{label}</Loading>
    );
  }
  return (
    <>
      {children(query.data)}
      <ErrorNotice error={query.error} />
      {query.hasNextPage && (
        <Row>
          <Button isPending={query.isFetchingNextPage} onPress={() => void query.fetchNextPage()}>
            Look further back
          </Button>
        </Row>
      )}
    </>
  );
}
