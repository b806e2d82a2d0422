import type { RotationProgress } from '@rainforest/client';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { INFO, MEMBER, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Card, Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { ask, useRotationPlan } from '../queries.ts';
import { Progress } from './progress.tsx';

/** Finishes a rotation that was interrupted. It asks nothing, since a librarian has agreed to it already. */
export function Resumption(): ReactNode {
  const isLagging = Boolean(useRotationPlan().data?.lagging);
  const [progress, setProgress] = useState<RotationProgress>();
  const {
    mutate: finish,
    status,
    error,
  } = useMutation({
    mutationFn: () => ask((desk) => desk.finishRotation({ onProgress: setProgress })),
    onSuccess: () => refresh(MEMBER, INFO),
  });
  useEffect(() => {
    if (isLagging) finish();
  }, [isLagging, finish]);

  if (status === 'idle') return null;
  if (status === 'success') {
    return (
      <Notice tone="success" title="The interrupted rotation is finished">
        Every book is now under the new keys.
      </Notice>
    );
  }
  return (
    <Card
      title="Finishing an interrupted rotation"
      intro="Some books are still under the old keys. Subscribers can read meanwhile."
    >
      <ErrorNotice error={error} />
      {error ? (
        <Row>
          <Button
            variant="primary"
            onPress={() => {
              finish();
            }}
          >
            Try again
          </Button>
        </Row>
      ) : (
        <Progress progress={progress} />
      )}
    </Card>
  );
}
