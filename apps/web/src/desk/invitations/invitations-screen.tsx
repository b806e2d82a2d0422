'use client';

import type { Invitation } from '@rainforest/client';
import { MAX_MONTHS } from '@rainforest/client/keyless';
import { type ReactNode, useState } from 'react';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Card, Hint, Row } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { GuardedDialog } from '../committee/guarded-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ask } from '../queries.ts';
import { InvitationCards } from './invitation-cards.tsx';
import { InvitationImport } from './invitation-import.tsx';
import { InvitationList } from './invitation-list.tsx';

export function InvitationsScreen(): ReactNode {
  const { invitationOnly } = useStaffStatus().library;
  const [shown, setShown] = useState<Invitation[]>();
  return (
    <>
      <InvitationImport onShow={setShown} />
      <Card
        title="Invitations"
        intro={
          invitationOnly
            ? 'A newcomer needs one to join. Until it is used, you can show it again or withdraw it.'
            : 'Anyone can join without one, but an invitation can bring a member number and paid months.'
        }
      >
        <Row>
          <DialogButton label="Invite someone" variant="primary">
            {(close) => (
              <InviteDialog
                onCancel={close}
                onDone={(invitation) => {
                  close();
                  setShown([invitation]);
                }}
              />
            )}
          </DialogButton>
        </Row>
        <InvitationList onShow={setShown} />
      </Card>
      {shown && (
        <InvitationCards
          invitations={shown}
          onClose={() => {
            setShown(undefined);
          }}
        />
      )}
    </>
  );
}

function InviteDialog(props: { onDone: (invitation: Invitation) => void; onCancel: () => void }): ReactNode {
  const [name, setName] = useState('');
  const [memberNumber, setMemberNumber] = useState('');
  const [months, setMonths] = useState(0);
  const invitee = { name: name.trim(), memberNumber: memberNumber.trim(), months };
  return (
    <GuardedDialog
      {...props}
      title="Invite someone"
      confirm="Make the invitation"
      act={() => ask((desk) => desk.members.invite(invitee))}
      wish={{ kind: 'invitations', invitees: [invitee] }}
    >
      <TextField label="Name (optional)" autoComplete="off" value={name} onChange={setName} />
      <TextField
        label="Member number (optional)"
        autoComplete="off"
        value={memberNumber}
        onChange={setMemberNumber}
      />
      <Stepper label="Months" min={0} max={MAX_MONTHS} value={months} onChange={setMonths} />
      <Hint>Whoever joins with it gets these months at no charge.</Hint>
    </GuardedDialog>
  );
}
