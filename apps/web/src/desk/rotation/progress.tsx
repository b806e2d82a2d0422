import type { RotationProgress } from '@rainforest/client';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Hint } from '../../ui/layout.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';

export function Progress({ progress }: { progress: RotationProgress | undefined }): ReactNode {
  const { step, done, total } = progress ?? { step: 'token', done: 0, total: 0 };
  const isMoving = step === 'shelves';
  return (
    <div>
      <Hint>
        {isMoving
          ? `Moving the books to the new keys: ${done} of ${count(total, 'shelf', 'shelves')}…`
          : 'Preparing the new keys…'}
      </Hint>
      <ProgressBar label="Rotation" done={isMoving ? done + 1 : 0} total={total + 1} />
    </div>
  );
}
