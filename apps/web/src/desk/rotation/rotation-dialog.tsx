import type { Rotation, RotationPlan, RotationProgress } from '@rainforest/client';
import { type ReactNode, useState } from 'react';
import { count, formatDate } from '../../session/library/format.ts';
import { INFO, refresh } from '../../session/library/queries.ts';
import { Hint } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Loading } from '../../ui/spinner.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { ask, useOverview } from '../queries.ts';
import { daysUntil } from './calendar.ts';
import { Progress } from './progress.tsx';

export interface Choice {
  sameMonth: boolean;
  /** As she saw it when she chose. */
  plan: RotationPlan;
}

interface RotationDialogProps extends Choice {
  onDone: (rotation: Rotation) => void;
  onCancel: () => void;
}

export function RotationDialog({ sameMonth, plan, ...props }: RotationDialogProps): ReactNode {
  const [progress, setProgress] = useState<RotationProgress>();
  const isStored = progress?.step === 'shelves';
  const isEarly = !sameMonth && !plan.due;

  async function rotate(): Promise<Rotation> {
    setProgress({ step: 'token', done: 0, total: plan.shelves });
    try {
      return await ask((desk) =>
        desk.rotate({ sameMonth, month: plan.month, early: isEarly, onProgress: setProgress }),
      );
    } catch (error) {
      setProgress(undefined);
      throw error;
    } finally {
      void refresh(INFO);
    }
  }

  return (
    <ActionDialog
      {...props}
      title={sameMonth ? 'Change the keys?' : `Start month ${plan.month + 1}?`}
      confirm={isEarly ? 'Rotate early' : 'Rotate'}
      isDangerous={isEarly}
      act={rotate}
    >
      <p>
        Every book goes under new keys.{' '}
        {sameMonth
          ? 'Subscribers receive them by themselves, and read on.'
          : `Readers who have paid for month ${plan.month + 1} receive them, and read on. This cannot be undone.`}
      </p>
      {progress ? (
        <>
          <Progress progress={progress} />
          <Hint>
            {isStored
              ? 'If this tab closes, the rotation resumes when a librarian next opens the desk.'
              : 'Keep this tab open. The library has not confirmed the new keys yet.'}
          </Hint>
        </>
      ) : (
        !sameMonth && <Losses plan={plan} />
      )}
    </ActionDialog>
  );
}

function Losses({ plan }: { plan: RotationPlan }): ReactNode {
  const days = count(Math.max(daysUntil(plan.dueAt), 1), 'day');
  const overview = useOverview();
  const label = 'Counting the readers who have not renewed…';
  // A count from the dashboard may be hours old.
  if (overview.isFetching) return <Loading>{label}</Loading>;
  return (
    <Loaded query={overview} label={label}>
      {({ lapsing }) => {
        const who = `${count(lapsing, 'reader has', 'readers have')} not renewed, and will lose`;
        if (plan.due)
          return <Notice>{lapsing > 0 ? `${who} access until they do.` : 'No reader loses access.'}</Notice>;
        return (
          <Notice tone="warning" title="This is early">
            Month {plan.month} runs until {formatDate(plan.dueAt)}.{' '}
            {lapsing > 0
              ? `${who} ${days} of it.`
              : 'No reader loses a day, since none is in their last month.'}
          </Notice>
        );
      }}
    </Loaded>
  );
}
