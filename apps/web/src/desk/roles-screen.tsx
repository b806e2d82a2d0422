'use client';

import type { Member } from '@rainforest/client/types';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { standing } from '../account/standing.ts';
import { keyring } from '../keys/connection.ts';
import { MEMBER, refresh } from '../library/queries.ts';
import { Checkbox } from '../ui/checkbox.tsx';
import { Form } from '../ui/form.tsx';
import { Card } from '../ui/layout.tsx';
import { Notice } from '../ui/notice.tsx';
import { AccountField } from './account-field.tsx';
import { useStaffStatus } from './desk.tsx';

export function RolesScreen(): ReactNode {
  const [account, setAccount] = useState('');
  const find = useMutation({ mutationFn: async () => (await keyring()).desk.findMember(account) });
  return (
    <>
      <Card
        title="Give and take roles"
        intro="Staff join like any reader. Find the account, then choose what it may do."
      >
        <Form action={find} submit="Find the member" submitting="Finding the member…">
          <AccountField value={account} onChange={setAccount} />
        </Form>
      </Card>
      {find.data && <MemberRoles key={find.submittedAt} member={find.data} />}
    </>
  );
}

function MemberRoles({ member }: { member: Member }): ReactNode {
  const status = useStaffStatus();
  const wasLibrarian = member.roles.includes('librarian');
  const [roles, setRoles] = useState({
    librarian: wasLibrarian,
    treasurer: member.roles.includes('treasurer'),
  });
  const save = useMutation({
    mutationFn: async () => (await keyring()).desk.setRoles(member.account, roles),
    onSuccess: () => refresh(MEMBER),
  });

  function choose(change: Partial<typeof roles>): void {
    setRoles({ ...roles, ...change });
    save.reset();
  }

  return (
    <Card title={member.name} intro={`Account ${member.account} · ${standing(member, status.library)}`}>
      <Form action={save} submit="Save the roles" submitting="Saving…">
        <Checkbox
          label="Librarian"
          description="Adds books, reads them all, gives roles and rotates the keys."
          isSelected={roles.librarian}
          onChange={(librarian) => {
            choose({ librarian });
          }}
        />
        <Checkbox
          label="Treasurer"
          description="Records deposits."
          isSelected={roles.treasurer}
          onChange={(treasurer) => {
            choose({ treasurer });
          }}
        />
        {wasLibrarian && !roles.librarian && (
          <Notice tone="warning">
            {member.account === status.account
              ? 'This is your own account. Only another librarian can give you the role back.'
              : 'A former librarian may still hold this month’s keys. To end that, change them under Rotation.'}
          </Notice>
        )}
        {save.isSuccess && <Notice tone="success">The roles are saved.</Notice>}
      </Form>
    </Card>
  );
}
