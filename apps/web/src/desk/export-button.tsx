import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { download } from '../ui/download.ts';
import { ErrorNotice } from '../ui/notice.tsx';
import { ask } from './queries.ts';

export function ExportButton({ list }: { list: 'members' | 'deposits' }): ReactNode {
  const save = useMutation({
    mutationFn: () => ask((desk) => desk[`${list}Csv`]()),
    onSuccess(csv) {
      download(`${list}-${new Date().toISOString().slice(0, 10)}.csv`, new Blob([csv], { type: 'text/csv' }));
    },
  });
  return (
    <>
      <Button
        icon={Download}
        isPending={save.isPending}
        onPress={() => {
          save.mutate();
        }}
      >
        Export as CSV
      </Button>
      <ErrorNotice error={save.error} />
    </>
  );
}
