'use client';

import type { BookList } from '@rainforest/client';
import { BookDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAddress } from '../../session/address.tsx';
import { count } from '../../session/library/format.ts';
import { MessagePage, Page } from '../../shell/page.tsx';
import { ButtonLink } from '../../ui/button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { BookGrid } from '../books/book-grid.tsx';
import { useBooksById, useLists } from '../lookups.ts';

/** One of the home page's lists, whole. */
export function ListScreen(): ReactNode {
  const id = useAddress().get('id');
  return (
    <Loaded query={useLists()} label="Finding the list…">
      {(lists) => {
        const list = lists.find((each) => each.id === id);
        return list ? <WholeList key={id} list={list} /> : <NoList />;
      }}
    </Loaded>
  );
}

function WholeList({ list }: { list: BookList }): ReactNode {
  return (
    <Page title={list.name} intro={`${count(list.bookIds.length, 'book')}, chosen by the librarians`}>
      <Loaded query={useBooksById(list.bookIds)} label="Fetching the books…">
        {(books) => <BookGrid books={books} />}
      </Loaded>
    </Page>
  );
}

function NoList(): ReactNode {
  return (
    <MessagePage
      icon={BookDashed}
      title="This list is not in the library"
      actions={<ButtonLink href="/">See the home page</ButtonLink>}
    >
      It may have been removed, or the link may be incomplete.
    </MessagePage>
  );
}
