import type { StatementRow } from '@rainforest/client';
import { memberSearch } from '@rainforest/client/keyless';
import { type ReactNode, useMemo, useState } from 'react';
import { Button } from '../../ui/button.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Choices } from '../../ui/choices.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Hint } from '../../ui/layout.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { TextField } from '../../ui/text-field.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useMembers } from '../queries.ts';
import { decide } from './statement-run.ts';

const SHOWN = 5;

interface AssignDialogProps {
  row: StatementRow;
  onClose: () => void;
  children: ReactNode;
}

export function AssignDialog({ row, onClose, children }: AssignDialogProps): ReactNode {
  const { month } = useStaffStatus().library;
  const members = useMembers();
  const search = useMemo(() => memberSearch(members.data ?? [], month), [members.data, month]);
  const [words, setWords] = useState(row.account ?? row.suggested ?? '');
  const [picked, setPicked] = useState<string>();
  const [remember, setRemember] = useState(false);
  // Until she types, the payer's own name is the best lead.
  const found = words || row.payer ? search({ words: words || row.payer }).slice(0, SHOWN) : [];
  const account = found.find((member) => member.account === picked)?.account;

  return (
    <Dialog
      title={`Whose payment is row ${row.row}?`}
      onClose={onClose}
      actions={
        <>
          <Button onPress={onClose}>Go back</Button>
          <Button
            variant="primary"
            isDisabled={!account}
            onPress={() => {
              if (account) decide(row.row, { account, remember });
              onClose();
            }}
          >
            Assign
          </Button>
        </>
      }
    >
      {children}
      <TextField
        label="Find the member"
        description="By name, account number or member number."
        autoComplete="off"
        value={words}
        onChange={setWords}
      />
      <ErrorNotice error={members.error} />
      {found.length > 0 && (
        <Choices
          label="Member"
          choices={found.map(({ account, name }) => ({
            value: account,
            title: <bdi>{name}</bdi>,
            detail: account,
          }))}
          value={account ?? null}
          onChange={setPicked}
        />
      )}
      {found.length === 0 && words && members.data && <Hint>No member fits that.</Hint>}
      {row.canRemember && (
        <Checkbox
          label="Remember this payer"
          description="Their later payments go to this member too, unless they name another."
          isSelected={remember}
          onChange={setRemember}
        />
      )}
    </Dialog>
  );
}
