import type { StaffRoles } from '@rainforest/client';
import { type ReactNode, useState } from 'react';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { GuardedDialog } from '../committee/guarded-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ask } from '../queries.ts';
import type { TaskProps } from './task.ts';

export function RolesDialog({ member, ...props }: TaskProps): ReactNode {
  const status = useStaffStatus();
  const wasLibrarian = member.roles.includes('librarian');
  // Only the roles that she touched are sent, so that a colleague's change to the other is kept.
  const [touched, setTouched] = useState<Partial<StaffRoles>>({});
  const { librarian = wasLibrarian, treasurer = member.roles.includes('treasurer') } = touched;
  async function save(): Promise<string> {
    await ask((desk) => desk.members.setRoles(member.account, touched));
    return 'The roles are saved.';
  }
  return (
    <GuardedDialog
      {...props}
      title="Change roles"
      confirm="Save the roles"
      act={save}
      wish={{ kind: 'roles', account: member.account, ...touched }}
    >
      <p>
        What may <bdi>{member.name}</bdi> do at the desk?
      </p>
      <Checkbox
        label="Librarian"
        description="Adds and reads every book, looks after members and settings, and rotates the keys."
        isSelected={librarian}
        onChange={(isSelected) => {
          setTouched({ ...touched, librarian: isSelected });
        }}
      />
      <Checkbox
        label="Treasurer"
        description="Records deposits and bank statements, connects Stripe, makes gift codes and offers refunds. Only a treasurer can appoint another."
        isSelected={treasurer}
        onChange={(isSelected) => {
          setTouched({ ...touched, treasurer: isSelected });
        }}
      />
      {wasLibrarian && !librarian && (
        <Notice tone="warning">
          {member.account === status.account
            ? 'This is your own account. Only another librarian can give you the role back.'
            : 'The books get new keys as part of this, which takes a moment. No reader loses a day.'}
        </Notice>
      )}
    </GuardedDialog>
  );
}

export function SuspendDialog({ member, ...props }: TaskProps): ReactNode {
  async function suspend(): Promise<string> {
    await ask((desk) => desk.members.setSuspended(member.account, true));
    return 'The account is suspended.';
  }
  return (
    <ActionDialog
      {...props}
      title="Suspend this member?"
      confirm="Suspend the account"
      isDangerous
      act={suspend}
    >
      <p>
        <bdi>{member.name}</bdi> can download nothing until you reinstate them. Their balance stays, and their
        months run on.
      </p>
      <Hint>
        If they hold this month’s keys, the books get new ones as part of this, which takes a moment. Other
        readers read on.
      </Hint>
    </ActionDialog>
  );
}

export function ReinstateDialog({ member, ...props }: TaskProps): ReactNode {
  async function reinstate(): Promise<string> {
    await ask((desk) => desk.members.setSuspended(member.account, false));
    return 'The suspension is lifted.';
  }
  return (
    <ActionDialog {...props} title="Reinstate this member?" confirm="Lift the suspension" act={reinstate}>
      <p>
        <bdi>{member.name}</bdi> can read again at once, if they have months left.
      </p>
    </ActionDialog>
  );
}
