import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Card, Row } from '../ui/layout.tsx';
import { ProgressBar } from '../ui/progress-bar.tsx';

interface RunningCardProps {
  title: string;
  intro?: string;
  /** What is counted. */
  label?: string;
  done: number;
  total: number;
  stopper: AbortController;
}

/** Work on many things, which she can stop. */
export function RunningCard({
  title,
  intro,
  label = 'Books',
  done,
  total,
  stopper,
}: RunningCardProps): ReactNode {
  return (
    <Card title={title} intro={intro}>
      <ProgressBar label={label} done={done} total={total} />
      <Row>
        <Button
          onPress={() => {
            stopper.abort();
          }}
        >
          Stop
        </Button>
      </Row>
    </Card>
  );
}
