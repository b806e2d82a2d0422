import { FolderOpen, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { DropZone, type DropZoneProps } from 'react-aria-components/DropZone';
import { FileTrigger } from 'react-aria-components/FileTrigger';
import { useMutation } from '@tanstack/react-query';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import type { ChosenFile } from '../chosen-files.ts';
import styles from './file-drop.module.css';

type DropItem = Parameters<NonNullable<DropZoneProps['onDrop']>>[0]['items'][number];

async function filesIn(
  items: Iterable<DropItem> | AsyncIterable<DropItem>,
  folder = '',
): Promise<ChosenFile[]> {
  const found: Exclude<DropItem, { kind: 'text' }>[] = [];
  for await (const item of items) if (item.kind !== 'text') found.push(item);
  const files = found.map(async (item) => {
    const path = folder + item.name;
    return item.kind === 'file'
      ? [{ path, file: await item.getFile() }]
      : filesIn(item.getEntries(), `${path}/`);
  });
  return (await Promise.all(files)).flat();
}

/** Of what a file dialog gave. */
export const chosenIn = (files: FileList): ChosenFile[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

interface FileDropProps {
  icon: LucideIcon;
  label: string;
  extensions: string[];
  /** The dialog offers one file, and no folder. */
  isSingle?: boolean;
  /** In the order of their paths. */
  onChoose: (files: ChosenFile[]) => void;
}

/** Takes files and folders, dropped or chosen. */
export function FileDrop({
  icon: Icon,
  label,
  extensions,
  isSingle = false,
  onChoose,
}: FileDropProps): ReactNode {
  function choose(files: ChosenFile[]): void {
    const { compare } = new Intl.Collator('en', { numeric: true });
    onChoose(files.sort((a, b) => compare(a.path, b.path)));
  }
  function select(files: FileList | null): void {
    if (files) choose(chosenIn(files));
  }
  const listing = useMutation({ mutationFn: (items: DropItem[]) => filesIn(items), onSuccess: choose });

  return (
    <>
      <DropZone
        aria-label={label}
        className={styles.drop}
        onDrop={({ items }) => {
          listing.mutate(items);
        }}
      >
        {listing.isPending ? <Spinner /> : <Icon aria-hidden strokeWidth={1.25} />}
        <p>{listing.isPending ? 'Looking through the folder…' : label}</p>
        <Row className={styles.buttons}>
          <FileTrigger allowsMultiple={!isSingle} acceptedFileTypes={extensions} onSelect={select}>
            <Button variant="primary">{isSingle ? 'Choose a file' : 'Choose files'}</Button>
          </FileTrigger>
          {!isSingle && (
            <FileTrigger acceptDirectory onSelect={select}>
              <Button icon={FolderOpen}>Choose a folder</Button>
            </FileTrigger>
          )}
        </Row>
      </DropZone>
      <ErrorNotice error={listing.error} />
    </>
  );
}
