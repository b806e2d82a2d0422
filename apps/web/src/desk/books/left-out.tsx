import type { LeftOut } from '@rainforest/ebook/folders';
import { FileX } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Card } from '../../ui/layout.tsx';
import { OutcomeList, Outcome } from './outcome-list.tsx';

export function LeftOutCard({ files }: { files: LeftOut[] }): ReactNode {
  return (
    files.length > 0 && (
      <Card title={`${count(files.length, 'file is', 'files are')} left out`}>
        <OutcomeList label="Files left out" items={files}>
          {({ file, reason }, place) => (
            <Outcome key={place} icon={<FileX aria-hidden />} name={file}>
              {reason}
            </Outcome>
          )}
        </OutcomeList>
      </Card>
    )
  );
}
