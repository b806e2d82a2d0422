import { RainforestError } from '@rainforest/client/errors';
import type { Rotation, RotationPlan, RotationProgress } from '@rainforest/client/types';
import { useMutation } from '@tanstack/react-query';
import { proxy } from 'comlink';
import { type ReactNode, useState } from 'react';
import { keyring } from '../keys/connection.ts';
import { count, formatDate } from '../library/format.ts';
import { INFO, MEMBER, refresh } from '../library/queries.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Hint } from '../ui/layout.tsx';
import { ErrorNotice, Notice } from '../ui/notice.tsx';
import { ProgressBar } from '../ui/progress-bar.tsx';
import { useLeaveWarning } from '../ui/use-leave-warning.ts';

export type RotationKind = 'next-month' | 'same-month' | 'finish';

interface RotationDialogProps {
  kind: RotationKind;
  /** As she saw it when she chose. */
  plan: RotationPlan;
  onClose: (rotation?: Rotation) => void;
}

function wording(
  kind: RotationKind,
  { month, lagging, shelves }: RotationPlan,
): { title: string; effect: string } {
  return {
    'next-month': {
      title: `Start month ${month + 1}?`,
      effect: `Readers who have paid only through month ${month} lose access until they renew. The others read on. This cannot be undone.`,
    },
    'same-month': {
      title: 'Change the keys?',
      effect: 'Subscribers receive the new keys automatically, and read on.',
    },
    finish: {
      title: 'Finish the rotation?',
      effect: `This moves the last ${lagging} of ${count(shelves, 'shelf', 'shelves')} of books to the new keys.`,
    },
  }[kind];
}

export function RotationDialog({ kind, plan, onClose }: RotationDialogProps): ReactNode {
  const [progress, setProgress] = useState<RotationProgress>();
  const rotate = useMutation({
    async mutationFn() {
      const keys = await keyring();
      // She agreed to one plan. After another librarian's rotation, the same call would end a second month.
      const now = await keys.desk.rotationPlan();
      if (now.generation !== plan.generation || now.lagging > 0 !== plan.lagging > 0) {
        throw new RainforestError(
          'CONFLICT',
          'Someone has rotated meanwhile. Close this to see how things stand.',
        );
      }
      return keys.desk.rotate(
        kind !== 'next-month',
        proxy((step) => {
          setProgress(step);
        }),
      );
    },
    onSettled: () => refresh(MEMBER, INFO),
  });
  const { title, effect } = wording(kind, plan);
  const isEarly = kind === 'next-month' && !plan.due;
  const close = (): void => {
    onClose();
  };
  useLeaveWarning(rotate.isPending);

  return (
    <Dialog
      title={title}
      isBusy={rotate.isPending}
      onClose={close}
      actions={
        !rotate.isError && (
          <>
            <Button isDisabled={rotate.isPending} onPress={close}>
              Not now
            </Button>
            <Button
              variant={isEarly ? 'danger' : 'primary'}
              isPending={rotate.isPending}
              onPress={() => {
                rotate.mutate(undefined, { onSuccess: onClose });
              }}
            >
              {isEarly ? 'Rotate early' : 'Rotate'}
            </Button>
          </>
        )
      }
    >
      <p>{effect}</p>
      {isEarly && (
        <Notice tone="warning" title="This is early">
          Month {plan.month} runs until {formatDate(plan.dueAt)}. Those readers lose the days that are left of
          it.
        </Notice>
      )}
      {rotate.isPending && (
        <div>
          <Hint>
            {progress?.step === 'shelves' ? 'Moving the books to the new keys…' : 'Making the new keys…'}
          </Hint>
          <ProgressBar label="Rotation" done={progress?.done ?? 0} total={progress?.total ?? 1} />
        </div>
      )}
      <ErrorNotice error={rotate.error} />
    </Dialog>
  );
}
