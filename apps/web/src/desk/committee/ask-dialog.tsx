import type { Proposal } from '@rainforest/client';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { formatDate } from '../../session/library/format.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import type { Wish } from '../in-worker.ts';
import { ask } from '../queries.ts';
import { Request } from './request.tsx';

interface AskDialogProps {
  title: string;
  /** A new committee is put to those whom it names, and each agrees only by comparing its fingerprint. */
  isNewCommittee?: boolean;
  /** It may throw, to refuse what she has entered. */
  wish: () => Wish;
  onAsked: () => void;
  onCancel: () => void;
  children: ReactNode;
}

const INBOX = '/desk/committee/';

/** Makes a proposal. Away from the inbox, it then shows what the members will see. */
export function AskDialog({
  isNewCommittee = false,
  children,
  wish,
  onAsked,
  ...props
}: AskDialogProps): ReactNode {
  const isAtInbox = usePathname() === INBOX;
  const [asked, setAsked] = useState<Proposal>();
  function showInbox(): void {
    onAsked();
    scrollTo({ top: 0 });
  }
  if (!asked) {
    return (
      <ActionDialog
        {...props}
        confirm={isNewCommittee ? 'Ask them' : 'Ask the committee'}
        act={() => ask((desk) => desk.propose(wish()))}
        onDone={isAtInbox ? showInbox : setAsked}
      >
        {children}
        {!isNewCommittee && <Hint>If you sit on the committee, asking is also your approval.</Hint>}
      </ActionDialog>
    );
  }
  return (
    <Dialog
      title="The committee is asked"
      onClose={onAsked}
      actions={
        <>
          <Button onPress={onAsked}>Stay here</Button>
          <ButtonLink href={INBOX} variant="primary" onNavigate={onAsked}>
            Follow it
          </ButtonLink>
        </>
      }
    >
      <Request proposal={asked} />
      <Hint>
        It takes effect once {asked.threshold} members have signed. They have until{' '}
        {formatDate(asked.expiresAt)}.
      </Hint>
    </Dialog>
  );
}
