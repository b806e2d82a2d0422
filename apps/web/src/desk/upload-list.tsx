import { CircleAlert, CircleCheck, CircleDashed, CircleEqual } from 'lucide-react';
import Link from 'next/link';
import { memo, type ReactNode } from 'react';
import { bookLink } from '../books/links.ts';
import { count, formatSize } from '../library/format.ts';
import { Button } from '../ui/button.tsx';
import { Card, Row } from '../ui/layout.tsx';
import { ProgressBar } from '../ui/progress-bar.tsx';
import { Spinner } from '../ui/spinner.tsx';
import styles from './upload-list.module.css';
import type { Upload } from './uploads.ts';

function outcome({ result }: Upload): 'pending' | 'added' | 'already here' | 'refused' {
  if (!result) return 'pending';
  if ('error' in result) return 'refused';
  return result.duplicate ? 'already here' : 'added';
}

function summary(uploads: Upload[]): string {
  const outcomes = uploads.map(outcome);
  return (['added', 'already here', 'refused', 'pending'] as const)
    .filter((kind) => outcomes.includes(kind))
    .map((kind) => `${outcomes.filter((other) => other === kind).length} ${kind}`)
    .join(', ');
}

export function UploadList({ uploads, onClear }: { uploads: Upload[]; onClear: () => void }): ReactNode {
  const isRunning = uploads.some(({ result }) => !result);
  const sent = uploads.filter(({ file, bytesDone, result }) => result ?? bytesDone >= file.size).length;
  return (
    <Card
      title={count(uploads.length, 'file')}
      intro={
        <span role="status">
          {summary(uploads)}
          {isRunning && '. Keep this tab open.'}
        </span>
      }
    >
      {isRunning && uploads.length > 1 && (
        <ProgressBar label="All files" done={sent} total={uploads.length} />
      )}
      <ul className={styles.list}>
        {uploads.map((upload, place) => (
          <UploadRow key={uploads.length - place} upload={upload} />
        ))}
      </ul>
      {!isRunning && (
        <Row>
          <Button onPress={onClear}>Clear the list</Button>
        </Row>
      )}
    </Card>
  );
}

const UploadRow = memo(function UploadRow({
  upload: { file, bytesDone, result },
}: {
  upload: Upload;
}): ReactNode {
  if (!result) {
    return (
      <li>
        {bytesDone > 0 ? <Spinner /> : <CircleDashed aria-hidden />}
        <strong>
          <bdi>{file.name}</bdi>
        </strong>
        {bytesDone > 0 ? (
          <ProgressBar label={file.name} done={bytesDone} total={file.size} />
        ) : (
          <p>Waiting, {formatSize(file.size)}</p>
        )}
      </li>
    );
  }
  if ('error' in result) {
    return (
      <li className={styles.refused}>
        <CircleAlert aria-hidden />
        <strong>
          <bdi>{file.name}</bdi>
        </strong>
        <p>{result.error.message}</p>
      </li>
    );
  }
  return (
    <li className={result.duplicate ? undefined : styles.added}>
      {result.duplicate ? <CircleEqual aria-hidden /> : <CircleCheck aria-hidden />}
      <Link href={bookLink(result.id)} prefetch={false}>
        <strong>
          <bdi>{result.title}</bdi>
        </strong>
      </Link>
      <p>
        {result.duplicate ? 'Already in the library' : 'Added'}: <bdi>{file.name}</bdi>
      </p>
    </li>
  );
});
