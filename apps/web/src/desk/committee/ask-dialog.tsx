import type { Proposal } from '@rainforest/client';
import { usePathname } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import type { Wish } from '../../keys/committee-part.ts';
import { formatDate } from '../../library/format.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { askCommittee } from './proposals.ts';
import { Request } from './request.tsx';

interface AskDialogProps {
  title: string;
  confirm?: string;
  /** It may throw, to refuse what she has entered. */
  wish: () => Wish;
  onAsked: () => void;
  onCancel: () => void;
  children: ReactNode;
}

const INBOX = '/desk/committee/';

/** Makes a proposal. Away from the inbox, it then shows what the members will see. */
export function AskDialog({
  confirm = 'Ask the committee',
  wish,
  onAsked,
  ...props
}: AskDialogProps): ReactNode {
  const isAtInbox = usePathname() === INBOX;
  const [asked, setAsked] = useState<Proposal>();
  if (!asked) {
    return (
      <ActionDialog
        {...props}
        confirm={confirm}
        act={() => askCommittee((committee) => committee.propose(wish()))}
        onDone={isAtInbox ? onAsked : setAsked}
      />
    );
  }
  return (
    <Dialog
      title="The committee is asked"
      onClose={onAsked}
      actions={
        <>
          <Button onPress={onAsked}>Stay here</Button>
          <ButtonLink href={INBOX} variant="primary">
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
