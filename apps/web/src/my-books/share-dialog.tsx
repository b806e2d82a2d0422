import { Download, Share2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Notice } from '../ui/notice.tsx';

export function canShare(file: File): boolean {
  const sheet: Partial<Pick<Navigator, 'canShare'>> = navigator;
  return sheet.canShare?.({ files: [file] }) ?? false;
}

export function ShareDialog({ file, onClose }: { file: File; onClose: () => void }): ReactNode {
  const [isRefused, setRefused] = useState(false);
  function share(): void {
    navigator.share({ files: [file] }).then(onClose, (error: unknown) => {
      // Any other failure says that she closed the sheet, or that it is still open.
      if ((error as Error).name === 'NotAllowedError') setRefused(true);
    });
  }
  function save(): void {
    download(file.name, file);
    onClose();
  }
  return (
    <Dialog
      title="Your book is ready"
      onClose={onClose}
      actions={
        <>
          <Button icon={Share2} isDisabled={isRefused} onPress={share}>
            Send to an app
          </Button>
          <Button variant="primary" icon={Download} onPress={save}>
            Save
          </Button>
        </>
      }
    >
      <p>
        <bdi>{file.name}</bdi> is no longer encrypted. An app that opens it can see what you read.
      </p>
      {isRefused && (
        <Notice tone="warning">
          This browser does not share files of this kind. Save it, and open it from your downloads.
        </Notice>
      )}
    </Dialog>
  );
}
