import type { Book } from '@rainforest/client';
import { BookOpen } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { readLink } from '../../catalogue/books/links.ts';
import { keyring } from '../../session/keys/connection.ts';
import { usePresence } from '../../session/presence.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { startOpening } from './opened-book.ts';

/** While a member decides, it loads the code that opens and shows a book. It asks the library nothing about the book. */
export function ReadButton({ book }: { book: Book }): ReactNode {
  const presence = usePresence().data;
  const isStranger = presence?.person === null;
  const isMember = Boolean(presence?.person);
  useEffect(() => {
    if (!isMember) return;
    // If either fails, the reading screen reports it.
    void Promise.allSettled([import('./read-screen.tsx'), keyring().then((keys) => keys.loadShelfOpener())]);
  }, [isMember]);
  return (
    <ButtonLink
      href={isStranger ? '/join/' : readLink(book.id)}
      onNavigate={() => {
        if (presence?.isUnlocked) startOpening(book.id);
      }}
      variant="primary"
      icon={BookOpen}
    >
      {isStranger ? 'Join to read' : 'Read'}
    </ButtonLink>
  );
}
