import type { Book, OpeningPlan } from '@rainforest/client';
import type { TitleFile } from '@rainforest/protocol/book';
import { Eye, EyeOff } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { keyring } from '../session/keys/connection.ts';
import { count } from '../session/library/format.ts';
import { usePresence } from '../session/presence.ts';
import { Hint } from '../ui/layout.tsx';
import { useFileToRead } from './chosen-file.ts';
import { FetchButton, type Fetching } from './offline/fetch-button.tsx';
import { usePlan } from './offline/plan.ts';
import { useSavedPage } from './offline/use-saved-page.ts';
import styles from './hidden-among.module.css';

/** For a row on a book's page: what fetching the file that she would read shows to the server. */
export function HiddenAmong({ book }: { book: Book }): ReactNode {
  const file = useFileToRead(book) ?? book.files[0];
  return usePresence().data?.isUnlocked && file && <Crowd key={file.id} file={file} />;
}

function wordsFor({ hiddenAmong }: OpeningPlan): string {
  if (hiddenAmong === 0) return 'It is too large to hide, so you are asked before it is fetched.';
  if (hiddenAmong === 1) return 'No other book hides it yet, so you are asked before it is fetched.';
  return `It is hidden among ${count(hiddenAmong, 'book')}: the server cannot tell which you fetch.`;
}

function Crowd({ file }: { file: TitleFile }): ReactNode {
  const plan = usePlan(file).data;
  const isSaved = useSavedPage().data;
  if (!plan) return null;
  const Icon = plan.hiddenAmong > 1 ? EyeOff : Eye;
  const update = async (options: Fetching): Promise<unknown> => (await keyring()).openBook(file.id, options);
  return (
    <>
      {plan.isOutdated && <FetchButton label="Get the new version" file={file} update run={update} />}
      <Hint className={styles.crowd}>
        <Icon aria-hidden />
        {wordsFor(plan)}
        {plan.isKept &&
          (plan.isOutdated
            ? ' This device has the file as it was before a librarian replaced it.'
            : ' It is already on this device.')}
        {isSaved === false && ' This browser would not save the page, so reading shows the book’s format.'}{' '}
        <Link href="/privacy/" prefetch={false}>
          What the server sees
        </Link>
      </Hint>
    </>
  );
}
