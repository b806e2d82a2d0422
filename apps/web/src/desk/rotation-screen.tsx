'use client';

import type { Rotation, RotationPlan } from '@rainforest/client/types';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { keyring } from '../keys/connection.ts';
import { formatDate } from '../library/format.ts';
import { MEMBER } from '../library/queries.ts';
import { Button } from '../ui/button.tsx';
import { Card, FactList, Row } from '../ui/layout.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { RotationDialog, type RotationKind } from './rotation-dialog.tsx';

export function RotationScreen(): ReactNode {
  const plan = useQuery({
    queryKey: [MEMBER, 'rotation'],
    queryFn: async () => (await keyring()).desk.rotationPlan(),
    gcTime: 0,
  });
  const [asked, setAsked] = useState<{ kind: RotationKind; plan: RotationPlan }>();
  const [done, setDone] = useState<Rotation>();
  return (
    <>
      {done && (
        <Notice tone="success" title={`Month ${done.month} is running`}>
          {done.rotated ? 'Every book is now under the new keys.' : 'There was nothing left to do.'}
        </Notice>
      )}
      <Loaded query={plan} label="Checking the calendar…">
        {(current) => (
          <Choices
            plan={current}
            onChoose={(kind) => {
              setDone(undefined);
              setAsked({ kind, plan: current });
            }}
          />
        )}
      </Loaded>
      {asked && (
        <RotationDialog
          {...asked}
          onClose={(rotation) => {
            setAsked(undefined);
            setDone(rotation);
          }}
        />
      )}
    </>
  );
}

function Choices({
  plan,
  onChoose,
}: {
  plan: RotationPlan;
  onChoose: (kind: RotationKind) => void;
}): ReactNode {
  if (plan.lagging > 0) {
    return (
      <Card title="A rotation was interrupted">
        <Notice tone="warning">
          Some books are still under the old keys. Readers can go on reading, but the rotation must be
          finished before the next.
        </Notice>
        <Row>
          <Button
            variant="primary"
            onPress={() => {
              onChoose('finish');
            }}
          >
            Finish the rotation
          </Button>
        </Row>
      </Card>
    );
  }
  return (
    <>
      <Card
        title="Start the next month"
        intro="A rotation puts every book under new keys, which only readers who have paid for the new month receive. Until you rotate, nobody loses access."
      >
        <FactList
          facts={{ 'Running month': `Month ${plan.month}`, 'Next rotation due': formatDate(plan.dueAt) }}
        />
        {plan.due && (
          <Notice tone="warning">It is due. Readers who have not renewed can read until you rotate.</Notice>
        )}
        <Row>
          <Button
            variant={plan.due ? 'primary' : 'secondary'}
            onPress={() => {
              onChoose('next-month');
            }}
          >
            Start month {plan.month + 1}
            {!plan.due && ' early'}
          </Button>
        </Row>
      </Card>
      <Card
        title="Change the keys only"
        intro="After a leak, or when a librarian leaves. The month stays the same, and no subscriber loses a day."
      >
        <Row>
          <Button
            onPress={() => {
              onChoose('same-month');
            }}
          >
            Change the keys
          </Button>
        </Row>
      </Card>
    </>
  );
}
