'use client';

import { BookUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { DropZone, type DropZoneProps } from 'react-aria-components/DropZone';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/layout.tsx';
import { useLeaveWarning } from '../ui/use-leave-warning.ts';
import styles from './add-books-screen.module.css';
import { UploadList } from './upload-list.tsx';
import { useUploads } from './uploads.ts';

type DropItem = Parameters<NonNullable<DropZoneProps['onDrop']>>[0]['items'][number];

/** Goes through folders, and leaves out their hidden files. */
async function* filesIn(items: Iterable<DropItem> | AsyncIterable<DropItem>): AsyncGenerator<File> {
  for await (const item of items) {
    if (item.kind === 'text' || item.name.startsWith('.')) continue;
    if (item.kind === 'file') yield await item.getFile();
    else yield* filesIn(item.getEntries());
  }
}

export function AddBooksScreen(): ReactNode {
  const { uploads, add, clearFinished } = useUploads();
  useLeaveWarning(uploads.some((upload) => !upload.result));

  async function addDropped(items: DropItem[]): Promise<void> {
    const files: File[] = [];
    for await (const file of filesIn(items)) files.push(file);
    if (files.length > 0) add(files);
  }

  return (
    <>
      <Card
        title="Add books"
        intro="Each book is encrypted in your browser before it is sent. Its title, authors and cover go into the public catalogue."
      >
        <DropZone
          aria-label="Drop books here"
          className={styles.drop}
          onDrop={({ items }) => void addDropped(items)}
        >
          <BookUp aria-hidden strokeWidth={1.25} />
          <p>Drop EPUB or PDF files here, or a whole folder</p>
          <FileTrigger
            allowsMultiple
            acceptedFileTypes={['.epub', '.pdf']}
            onSelect={(files) => {
              if (files?.length) add([...files]);
            }}
          >
            <Button variant="primary">Choose files</Button>
          </FileTrigger>
        </DropZone>
      </Card>
      {uploads.length > 0 && <UploadList uploads={uploads} onClear={clearFinished} />}
    </>
  );
}
