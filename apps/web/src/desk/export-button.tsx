import type { ReactNode } from 'react';
import { DownloadButton } from '../ui/download-button.tsx';
import { ask } from './queries.ts';

export function ExportButton({ list }: { list: 'members' | 'deposits' }): ReactNode {
  return (
    <DownloadButton
      label="Export as CSV"
      name={`${list}-${new Date().toISOString().slice(0, 10)}.csv`}
      content={async () =>
        new Blob([await ask((desk) => (list === 'members' ? desk.members : desk.treasury).exportCsv())], {
          type: 'text/csv',
        })
      }
    />
  );
}
