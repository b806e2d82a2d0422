import type { Book } from '@rainforest/client';
import { BookOpen, X } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { readLink } from '../catalogue/books/links.ts';
import { Button, IconButton } from '../ui/button.tsx';
import styles from './reader.module.css';

/** Leads on to the next book of a series. It can be put away, since it may lie over the last lines. */
export function NextOffer({ book }: { book: Book }): ReactNode {
  const router = useRouter();
  const [isPutAway, setPutAway] = useState(false);
  if (isPutAway) return null;
  return (
    <div role="status" className={styles.offer}>
      <Button
        variant="quiet"
        icon={BookOpen}
        onPress={() => {
          router.push(readLink(book.id));
        }}
      >
        Next in the series: <bdi>{book.title}</bdi>
      </Button>
      <IconButton
        icon={X}
        label="Not now"
        onPress={() => {
          setPutAway(true);
        }}
      />
    </div>
  );
}
