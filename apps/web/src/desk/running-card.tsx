import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Card, Row } from '../ui/layout.tsx';
import { ProgressBar } from '../ui/progress-bar.tsx';

interface RunningCardProps {
  title: string;
  intro?: string;
  done: number;
  total: number;
  stopper: AbortController;
}

/** Work on many books, which she can stop. */
export function RunningCard({ title, intro, done, total, stopper }: RunningCardProps): ReactNode {
  return (
    <Card title={title} intro={intro}>
      <ProgressBar label="Books" done={done} total={total} />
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
