import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { removeFromDevice } from './presence.ts';

export function RemoveFromDevice({ variant }: { variant?: 'quiet' }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const remove = useMutation({ mutationFn: removeFromDevice });
  const close = (): void => {
    setAsking(false);
  };
  return (
    <>
      <Button
        variant={variant}
        onPress={() => {
          setAsking(true);
        }}
      >
        Remove from this device
      </Button>
      {isAsking && (
        <Dialog
          title="Remove the account from this device?"
          onClose={close}
          actions={
            <>
              <Button onPress={close}>Keep it</Button>
              <Button
                variant="danger"
                isPending={remove.isPending}
                onPress={() => {
                  remove.mutate();
                }}
              >
                Remove it
              </Button>
            </>
          }
        >
          <p>The account, its balance and its subscription stay in the library.</p>
          <Notice tone="warning">Only its 24-word recovery phrase can bring it back to this device.</Notice>
          <ErrorNotice error={remove.error} />
        </Dialog>
      )}
    </>
  );
}
