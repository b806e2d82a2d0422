'use client';

import { ArrowLeft, BookX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { LinkedBook } from '../../catalogue/books/linked-book.tsx';
import { bookLink, editLink } from '../../catalogue/books/links.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { discardDraft } from '../drafts.tsx';
import { FilesCard } from '../files/files-card.tsx';
import { ShopWindow } from '../lists/shop-window.tsx';
import { CoverEditor } from './cover-editor.tsx';
import { DetailsForm } from './details-form.tsx';
import { Rekey } from './rekey.tsx';
import { Withdraw } from './withdraw.tsx';
import styles from './edit-screen.module.css';

export function EditScreen(): ReactNode {
  const [withdrawn, setWithdrawn] = useState<string>();
  if (withdrawn) {
    return (
      <EmptyState
        icon={BookX}
        title="The book is withdrawn"
        actions={<ButtonLink href="/desk/books/">Back to the books</ButtonLink>}
      >
        “<bdi>{withdrawn}</bdi>” has left the library. Adding its files again brings it back.
      </EmptyState>
    );
  }
  return (
    <LinkedBook>
      {(book) => (
        <>
          <Row className={styles.links}>
            <ButtonLink href="/desk/books/" variant="quiet" icon={ArrowLeft}>
              All books
            </ButtonLink>
            <ButtonLink href={bookLink(book.id)} variant="quiet">
              See it in the catalogue
            </ButtonLink>
          </Row>
          <Card title="Details and cover" intro="Anyone can see these. The book’s files are not changed.">
            <div key={book.id} className={styles.editor}>
              <CoverEditor book={book} />
              <DetailsForm book={book} />
            </div>
          </Card>
          <FilesCard key={book.id} book={book} />
          <ShopWindow book={book} />
          <Rekey book={book} />
          <Withdraw
            book={book}
            onWithdrawn={() => {
              discardDraft(editLink(book.id));
              setWithdrawn(book.title);
            }}
          />
        </>
      )}
    </LinkedBook>
  );
}
