import { type ReactNode, useState } from 'react';
import { TextField } from '../../ui/text-field.tsx';
import { ActionDialog } from '../action-dialog.tsx';
import { ask } from '../queries.ts';
import type { TaskProps } from './task.ts';

export function NumberDialog({ member, ...props }: TaskProps): ReactNode {
  const [number, setNumber] = useState(member.memberNumber);
  async function save(): Promise<string> {
    await ask((desk) => desk.members.setMemberNumber(member.account, number));
    return number.trim() ? 'The member number is saved.' : 'The member number is removed.';
  }
  return (
    <ActionDialog {...props} title="Set the member number" confirm="Save the number" act={save}>
      <TextField
        label="Member number"
        description="The number in your own records. You can search for it, and a bank statement can match on it."
        autoComplete="off"
        value={number}
        onChange={setNumber}
      />
    </ActionDialog>
  );
}
