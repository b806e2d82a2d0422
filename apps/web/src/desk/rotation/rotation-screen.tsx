'use client';

import type { Rotation, RotationPlan } from '@rainforest/client';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { Card, FactList, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useRotationPlan } from '../queries.ts';
import { useSteward } from '../steward/queries.ts';
import { DueNotice } from './due-notice.tsx';
import { Resumption } from './resumption.tsx';
import { type Choice, RotationDialog } from './rotation-dialog.tsx';

export function RotationScreen(): ReactNode {
  const query = useRotationPlan();
  const [choice, setChoice] = useState<Choice>();
  const [done, setDone] = useState<Rotation>();
  return (
    <>
      {done && (
        <Notice tone="success" title={`Month ${done.month} is running`}>
          Every book is now under the new keys.
        </Notice>
      )}
      {choice ? (
        <RotationDialog
          {...choice}
          onCancel={() => {
            setChoice(undefined);
          }}
          onDone={(rotation) => {
            setChoice(undefined);
            setDone(rotation);
          }}
        />
      ) : (
        <Resumption />
      )}
      <Loaded query={query} label="Checking the calendar…">
        {(plan) =>
          plan.lagging === 0 && (
            <Choices
              plan={plan}
              onChoose={(sameMonth) => {
                setDone(undefined);
                setChoice({ sameMonth, plan });
              }}
            />
          )
        }
      </Loaded>
    </>
  );
}

function Choices({
  plan,
  onChoose,
}: {
  plan: RotationPlan;
  onChoose: (sameMonth: boolean) => void;
}): ReactNode {
  const steward = useSteward().data;
  return (
    <>
      <Card
        title="Start the next month"
        intro="A rotation puts every book under new keys, which only readers who have paid for the new month receive. Until then, nobody loses access."
      >
        <DueNotice dueAt={plan.dueAt} />
        <FactList
          facts={{
            'Running month': `Month ${plan.month}`,
            'Next rotation due': formatDate(plan.dueAt),
            'Started by':
              steward === undefined ? null : steward ? 'The steward, by itself' : 'A librarian, here',
          }}
        />
        <Row>
          <Button
            variant={plan.due ? 'primary' : 'secondary'}
            onPress={() => {
              onChoose(false);
            }}
          >
            Start month {plan.month + 1}
            {!plan.due && ' early'}
          </Button>
        </Row>
      </Card>
      <Card
        title="Change the keys only"
        intro="After a leak. A suspension or a change of roles does this by itself. The month stays the same, and no subscriber loses a day."
      >
        <Row>
          <Button
            onPress={() => {
              onChoose(true);
            }}
          >
            Change the keys
          </Button>
        </Row>
      </Card>
    </>
  );
}
