import type { Proposal } from '@rainforest/client';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Card, Row, Stack } from '../../ui/layout.tsx';
import { FileButtons } from './downloads.tsx';
import { Sentences } from './request.tsx';
import { Standing, StateBadge } from './standing.tsx';
import styles from './committee.module.css';

const SHOWN_AT_FIRST = 4;

/** The proposals that have ended, newest first. */
export function History({ proposals }: { proposals: Proposal[] }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole ? proposals : proposals.slice(0, SHOWN_AT_FIRST);
  return (
    <Card title="Results">
      <div>
        {shown.map((proposal, index) => (
          <details
            key={proposal.id}
            open={
              proposal.misbehaved.length > 0 ||
              (index === 0 && Boolean(proposal.file?.signature ?? proposal.reason))
            }
            className={styles.result}
          >
            <summary>
              <span>{proposal.summary}</span> <StateBadge state={proposal.state} />
              <ChevronDown aria-hidden />
            </summary>
            <Stack>
              <Sentences>{proposal.details}</Sentences>
              <Standing proposal={proposal} />
              <FileButtons proposal={proposal} />
            </Stack>
          </details>
        ))}
      </div>
      {shown.length < proposals.length && (
        <Row>
          <Button
            onPress={() => {
              setWhole(true);
            }}
          >
            Show more
          </Button>
        </Row>
      )}
    </Card>
  );
}
