import type { Book } from '@rainforest/client';
import { type BookFormat, FORMATS, isReadable } from '@rainforest/protocol/formats';
import { FilePlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { formatSize } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { EXTENSIONS } from '../chosen-files.ts';
import { Table } from '../table.tsx';
import { PutDialog, RemoveDialog, SplitDialog } from './file-dialogs.tsx';
import styles from './files-card.module.css';

type Task =
  { kind: 'put'; file: File; replaces: BookFormat | null } | { kind: 'remove' | 'split'; format: BookFormat };

export function FilesCard({ book }: { book: Book }): ReactNode {
  const [task, setTask] = useState<Task>();
  const [outcome, setOutcome] = useState<ReactNode>();
  const dialog = {
    book,
    onCancel: () => {
      setTask(undefined);
    },
    onDone: (said: ReactNode) => {
      setTask(undefined);
      setOutcome(said);
    },
  };
  function begin(next: Task): void {
    setOutcome(undefined);
    setTask(next);
  }
  const chooser = (replaces: BookFormat | null, button: ReactNode): ReactNode => (
    <FileTrigger
      acceptedFileTypes={replaces ? [FORMATS[replaces].extension] : EXTENSIONS}
      onSelect={(files) => {
        if (files?.[0]) begin({ kind: 'put', file: files[0], replaces });
      }}
    >
      {button}
    </FileTrigger>
  );
  const starter = (kind: 'remove' | 'split', label: string, format: BookFormat): ReactNode => (
    <Button
      variant="quiet"
      aria-label={`${label} the ${format}`}
      onPress={() => {
        begin({ kind, format });
      }}
    >
      {label}
    </Button>
  );

  return (
    <Card title="Files" intro="A title can have one file of each format.">
      <Table
        label="Files of this title"
        rows={book.files}
        keyOf={({ id }) => id}
        columns={[
          { title: 'Format', cell: ({ format }) => <strong>{format}</strong> },
          {
            title: 'Readers can',
            kind: 'minor',
            cell: ({ format }) => (isReadable(format) ? 'Read it on the page' : 'Download it'),
          },
          { title: 'Size', kind: 'minor', cell: ({ size }) => formatSize(size) },
          {
            title: 'Actions',
            kind: 'actions',
            cell: ({ format }) => (
              <Row className={styles.actions}>
                {chooser(
                  format,
                  <Button variant="quiet" aria-label={`Replace the ${format}`}>
                    Replace
                  </Button>,
                )}
                {book.files.length > 1 && starter('split', 'Split off', format)}
                {book.files.length > 1 && starter('remove', 'Remove', format)}
              </Row>
            ),
          },
        ]}
      />
      {outcome && <Notice tone="success">{outcome}</Notice>}
      <Row>{chooser(null, <Button icon={FilePlus}>Add a format</Button>)}</Row>
      {task?.kind === 'put' && <PutDialog {...dialog} file={task.file} replaces={task.replaces} />}
      {task?.kind === 'remove' && <RemoveDialog {...dialog} format={task.format} />}
      {task?.kind === 'split' && <SplitDialog {...dialog} format={task.format} />}
    </Card>
  );
}
