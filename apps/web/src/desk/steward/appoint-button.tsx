import type { StewardCandidate } from '@rainforest/client';
import { hasCode } from '@rainforest/protocol/errors';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { MEMBER, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { Row } from '../../ui/layout.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { AskDialog } from '../committee/ask-dialog.tsx';
import { ask } from '../queries.ts';

interface AppointButtonProps {
  /** The one whose fingerprint she was shown, whatever the server offers by now. */
  candidate: StewardCandidate;
  label?: string;
}

/** Appoints a steward, or offers to ask the committee. */
export function AppointButton({ candidate, label = 'Appoint the steward' }: AppointButtonProps): ReactNode {
  const appoint = useMutation({
    mutationFn: () => ask((desk) => desk.steward.appoint(candidate)),
    onSettled: () => refresh(MEMBER),
  });
  const { error, reset } = appoint;
  return (
    <>
      {error && hasCode(error, 'NEEDS_APPROVAL') ? (
        <AskDialog
          title="Ask the committee?"
          wish={() => ({ kind: 'steward', candidate })}
          onAsked={reset}
          onCancel={reset}
        >
          <Notice>{error.message}</Notice>
        </AskDialog>
      ) : (
        <ErrorNotice error={error} />
      )}
      <Row>
        <Button
          variant="primary"
          isPending={appoint.isPending}
          onPress={() => {
            appoint.mutate();
          }}
        >
          {label}
        </Button>
      </Row>
    </>
  );
}
