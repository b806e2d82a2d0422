import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CircleEqual,
  CirclePause,
  Pause,
  Pencil,
  Play,
} from 'lucide-react';
import Link from 'next/link';
import { memo, type ReactNode } from 'react';
import { bookLink } from '../../catalogue/books/links.ts';
import { count, formatList, formatSize } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import { Outcome, OutcomeList } from './outcome-list.tsx';
import { sizeOf } from './upload-stages.ts';
import { clearUploads, filesIn, isUnderWay, pauseUploads, resumeUploads, type Upload } from './uploads.ts';
import { WarnedNotice, Warnings } from './warnings.tsx';

function summary(uploads: Upload[]): string {
  const states = uploads.map((upload) => {
    if (upload.state === 'paused' && upload.isUnknown) return 'not confirmed';
    return isUnderWay(upload) ? 'to go' : upload.state;
  });
  return (['added', 'updated', 'already here', 'refused', 'not confirmed', 'paused', 'to go'] as const)
    .filter((state) => states.includes(state))
    .map((state) => `${states.filter((other) => other === state).length} ${state}`)
    .join(', ');
}

/** What needs her eye comes first. */
const RANKS = {
  refused: 0,
  warned: 1,
  sending: 2,
  queued: 3,
  waiting: 3,
  paused: 3,
  updated: 4,
  added: 5,
  'already here': 6,
};

const hasWarning = (upload: Upload): boolean =>
  'id' in upload && upload.warnings.length + upload.refusals.length > 0;
const rankOf = (upload: Upload): number => RANKS[hasWarning(upload) ? 'warned' : upload.state];

function shareSent(upload: Upload): number {
  if (upload.state === 'sending') return upload.bytesDone / Math.max(sizeOf(upload.chosen), 1);
  return isUnderWay(upload) || upload.state === 'paused' ? 0 : 1;
}

export function UploadList({ uploads }: { uploads: Upload[] }): ReactNode {
  const isRunning = uploads.some(isUnderWay);
  const firstPaused = uploads.find((upload) => upload.state === 'paused');
  return (
    <Card
      title={`${count(uploads.length, 'title')} in ${count(filesIn(uploads), 'file')}`}
      intro={
        <span role="status">
          {summary(uploads)}
          {isRunning && '. Keep this tab open.'}
        </span>
      }
    >
      {isRunning && (
        <ProgressBar
          label="All files"
          done={uploads.reduce((sum, upload) => sum + shareSent(upload), 0)}
          total={uploads.length}
        />
      )}
      {!isRunning && firstPaused?.reason && (
        <Notice tone="warning" title="Adding has paused">
          {firstPaused.reason}
        </Notice>
      )}
      {!isRunning && <WarnedNotice books={uploads.filter(hasWarning).length} />}
      <Row>
        {(isRunning || firstPaused) && (
          <Button
            variant={isRunning ? 'secondary' : 'primary'}
            icon={isRunning ? Pause : Play}
            onPress={isRunning ? pauseUploads : resumeUploads}
          >
            {isRunning ? 'Pause' : 'Resume'}
          </Button>
        )}
        {!isRunning && <Button onPress={clearUploads}>Clear the list</Button>}
      </Row>
      <OutcomeList
        label="Titles"
        items={uploads
          .map((upload, place) => ({ upload, key: uploads.length - place }))
          .sort((a, b) => rankOf(a.upload) - rankOf(b.upload))}
      >
        {({ upload, key }) => <UploadRow key={key} upload={upload} />}
      </OutcomeList>
    </Card>
  );
}

const ACCEPTED = {
  added: { icon: CircleCheck, tone: 'good', word: 'Added' },
  updated: { icon: Pencil, tone: 'good', word: 'Updated' },
  'already here': { icon: CircleEqual, tone: undefined, word: 'Already in the library' },
} as const;

const nameIn = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

const UploadRow = memo(function UploadRow({ upload }: { upload: Upload }): ReactNode {
  const size = sizeOf(upload.chosen);
  // A title's files share a folder, which is named once.
  const path = formatList(
    upload.chosen.files.map((file, place) => (place === 0 ? file.path : nameIn(file.path))),
  );
  switch (upload.state) {
    case 'waiting':
    case 'queued':
      return (
        <Outcome icon={<CircleDashed aria-hidden />} name={path}>
          Waiting, {formatSize(size)}
        </Outcome>
      );
    case 'paused':
      return (
        <Outcome icon={<CirclePause aria-hidden />} name={path}>
          {upload.isUnknown
            ? 'Sent, but not confirmed. Resume finds out whether it was added.'
            : `Paused, ${formatSize(size)}`}
        </Outcome>
      );
    case 'sending':
      return (
        <Outcome icon={<Spinner />} name={path}>
          {upload.bytesDone === 0 ? (
            'Examining…'
          ) : (
            <ProgressBar label={path} done={upload.bytesDone} total={size} />
          )}
        </Outcome>
      );
    case 'refused':
      return (
        <Outcome tone="bad" icon={<CircleAlert aria-hidden />} name={path}>
          {[...new Set(upload.refusals.map(({ reason }) => reason))].join(' ')}
        </Outcome>
      );
    default: {
      const { icon: Icon, tone, word } = ACCEPTED[upload.state];
      const refusals = upload.refusals.map(({ file, reason }) => `“${nameIn(file)}” is left out. ${reason}`);
      return (
        <Outcome
          tone={tone}
          icon={<Icon aria-hidden />}
          name={
            <Link href={bookLink(upload.id)} prefetch={false}>
              {upload.title}
            </Link>
          }
        >
          {word}: <bdi>{path}</bdi>
          <Warnings warnings={[...refusals, ...upload.warnings]} />
        </Outcome>
      );
    }
  }
});
