import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { download } from './download.ts';
import { ErrorNotice } from './notice.tsx';

interface DownloadButtonProps {
  label: string;
  /** Of the file. */
  name: string;
  content: () => Promise<Blob>;
}

export function DownloadButton({ label, name, content }: DownloadButtonProps): ReactNode {
  const save = useMutation({
    async mutationFn() {
      const blob = await content();
      // With no type, a browser may guess one and add its extension to the name.
      download(name, blob.slice(0, blob.size, blob.type || 'application/octet-stream'));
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
        {label}
      </Button>
      <ErrorNotice error={save.error} />
    </>
  );
}
