import type { Book } from '@rainforest/client';
import type { ReactNode } from 'react';
import type { Progress } from '../../my-books/offline/plan.ts';
import { formatSize } from '../../session/library/format.ts';
import { TaskPage } from '../../shell/page.tsx';
import { Button } from '../../ui/button.tsx';
import { Hint, Row } from '../../ui/layout.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';

interface FetchingProps {
  book: Book;
  /** Undefined when no fetch is under way. */
  progress: Progress | undefined;
  isSavingPage: boolean;
  onCancel: () => void;
}

function stepOf({ progress, isSavingPage }: FetchingProps): string {
  if (!progress)
    return isSavingPage ? 'Saving the reader on this device, which is done only once…' : 'Getting ready…';
  if (progress.done === 0) return 'Waiting for the library…';
  return `${formatSize(progress.done)} of ${formatSize(progress.total)}`;
}

export function Fetching(props: FetchingProps): ReactNode {
  const { book, progress, onCancel } = props;
  return (
    <TaskPage title="Fetching your book" intro={<bdi>{book.title}</bdi>}>
      <ProgressBar label="Fetched" done={progress?.done ?? 0} total={progress?.total ?? 1} />
      <Hint>{stepOf(props)}</Hint>
      <Row>
        <Button onPress={onCancel}>Cancel</Button>
      </Row>
    </TaskPage>
  );
}
