import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Person } from '../../session/device/database.ts';
import { holdsOnlyCopyOfSeat } from '../../session/device/profile-store.ts';
import { removeFromDevice } from '../../session/presence.ts';
import { Button } from '../../ui/button.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';

export function RemoveFromDevice({ person, variant }: { person: Person; variant?: 'quiet' }): ReactNode {
  return (
    <DialogButton label="Remove from this device" variant={variant}>
      {(close) => <RemovalDialog person={person} onClose={close} />}
    </DialogButton>
  );
}

function RemovalDialog({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const remove = useMutation({ mutationFn: () => removeFromDevice(person), onSuccess: onClose });
  return (
    <Dialog
      title="Remove the account from this device?"
      onClose={onClose}
      actions={
        <>
          <Button onPress={onClose}>Keep it</Button>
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
      <p>
        The account of <bdi>{person.name}</bdi>, its balance and its subscription stay in the library.
      </p>
      {person.hasSavedPhrase && person.unfinished !== 'keys' ? (
        <Notice tone="warning">
          Bringing it back takes its recovery phrase, or a link from another device that has it.
        </Notice>
      ) : (
        <Notice tone="danger">
          Its newest recovery phrase has not been saved, so removing it may lose the account for good.
        </Notice>
      )}
      <SeatWarning profile={person.profile} />
      <ErrorNotice error={remove.error} />
    </Dialog>
  );
}

function SeatWarning({ profile }: { profile: string }): ReactNode {
  const isSeated = useQuery({
    queryKey: ['seat', profile],
    queryFn: () => holdsOnlyCopyOfSeat(profile),
    gcTime: 0,
  }).data;
  return (
    isSeated && (
      <Notice tone="danger" title="This device holds the only copy of a committee’s seat">
        Removing the account erases it. Unlock it here first, and let any committee that is forming make its
        key. The library then keeps a copy, which the recovery phrase brings back.
      </Notice>
    )
  );
}
