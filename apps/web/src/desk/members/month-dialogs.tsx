import { MAX_MONTHS } from '@rainforest/client/keyless';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { count } from '../../session/library/format.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Form } from '../../ui/form.tsx';
import { FactList, Hint } from '../../ui/layout.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { AccountField } from '../account-field.tsx';
import { GuardedDialog } from '../committee/guarded-dialog.tsx';
import { useStaffStatus } from '../desk.tsx';
import { ask } from '../queries.ts';
import { reportOf, type TaskProps } from './task.ts';

export function GrantDialog({ member, ...props }: TaskProps): ReactNode {
  const [months, setMonths] = useState(1);
  async function grant(): Promise<string> {
    const { repeated } = await ask((desk) => desk.members.grantMonths(member.account, months));
    return reportOf(`granted ${count(months, 'free month')}`, repeated);
  }
  return (
    <GuardedDialog
      {...props}
      title="Grant free months"
      confirm={`Grant ${count(months, 'month')}`}
      act={grant}
      wish={{ kind: 'grant', account: member.account, months }}
    >
      <p>
        <bdi>{member.name}</bdi> gets them at no charge, after any that are paid for. This cannot be undone.
      </p>
      <Stepper label="Months" min={1} max={MAX_MONTHS} value={months} onChange={setMonths} />
    </GuardedDialog>
  );
}

export function MoveDialog({ member, ...props }: TaskProps): ReactNode {
  const { month } = useStaffStatus();
  const [account, setAccount] = useState('');
  const find = useMutation({ mutationFn: () => ask((desk) => desk.members.find(account)) });
  const target = find.data;
  if (!target) {
    return (
      <Dialog title="Move months to a new account" onClose={props.onCancel}>
        <p>
          For a member who has lost both passphrase and recovery phrase. Have them join again, make sure that
          they are <bdi>{member.name}</bdi>, and enter their new number.
        </p>
        <Form action={find} submit="Find the new account" submitting="Finding the account…">
          <AccountField value={account} onChange={setAccount} />
        </Form>
      </Dialog>
    );
  }
  const move = async (): Promise<string> => {
    const { months, repeated } = await ask((desk) => desk.moveMonths(member.account, target.account));
    return reportOf(`moved ${count(months, 'month')} to account ${target.account}`, repeated);
  };
  return (
    <GuardedDialog
      title="Is this right?"
      confirm="Move the months"
      act={move}
      wish={{ kind: 'move', from: member.account, to: target.account }}
      onAsked={props.onCancel}
      onDone={props.onDone}
      onCancel={find.reset}
    >
      <FactList
        facts={{
          From: (
            <>
              <bdi>{member.name}</bdi>, {member.account}
            </>
          ),
          To: (
            <>
              <bdi>{target.name}</bdi>, {target.account}
            </>
          ),
          Months: `${member.paidThrough - month + 1}, with the running one`,
        }}
      />
      <Hint>The balance stays behind, since only the old account’s keys can open it.</Hint>
    </GuardedDialog>
  );
}
