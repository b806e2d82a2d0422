import type { CommitteeInfo } from '@rainforest/client';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { CheckboxGroup, ticked } from '../../ui/checkbox-group.tsx';
import { Checkbox } from '../../ui/checkbox.tsx';
import { Hint } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { useStaffStatus } from '../desk.tsx';
import { useMembers } from '../queries.ts';
import { AskDialog } from './ask-dialog.tsx';
import { SeatNotice } from './decisions.tsx';
import { usePolicyFields } from './policy-fields.tsx';

const FEWEST = 2;

/** Proposes the first committee, or the one that takes over from `present`. */
export function MembersDialog({
  present,
  onClose,
}: {
  present?: CommitteeInfo;
  onClose: () => void;
}): ReactNode {
  const own = useStaffStatus().account;
  const members = useMembers();
  const [accounts, setAccounts] = useState(present?.members.map(({ account }) => account) ?? [own]);
  const [wanted, setWanted] = useState(present?.threshold ?? FEWEST);
  const [stolen, setStolen] = useState<string[]>([]);
  const policy = usePolicyFields();
  const most = Math.max(accounts.length, FEWEST);
  const threshold = Math.min(wanted, most);
  const leavers = present?.members.filter(({ account }) => !accounts.includes(account)) ?? [];
  const barred = leavers.map(({ account }) => account).filter((account) => stolen.includes(account));
  return (
    <AskDialog
      title={present ? 'Replace members' : 'Form a committee'}
      isNewCommittee
      wish={() => ({
        kind: 'committee',
        threshold,
        accounts,
        barred,
        policy: present ? undefined : policy.read(),
      })}
      onAsked={onClose}
      onCancel={onClose}
    >
      {present && (
        <Hint>
          The new committee makes a new key, and {present.threshold} of the present one approve the handover.
          To make a stolen share worthless, keep its member, who then gets a new one.
        </Hint>
      )}
      <Loaded query={members} label="Finding the librarians…">
        {(all) => {
          const librarians = all.filter(({ roles, closed }) => roles.includes('librarian') && !closed);
          return (
            <CheckboxGroup label="Members: 2 to 6 librarians">
              {librarians.map(({ name, account }) => (
                <Checkbox
                  key={account}
                  label={name}
                  description={account === own ? `${account}, your own account` : account}
                  isSelected={accounts.includes(account)}
                  onChange={(isSelected) => {
                    setAccounts(ticked(accounts, account, isSelected));
                  }}
                />
              ))}
              {librarians.length < FEWEST && (
                <Notice>
                  You are the only librarian. <Link href="/desk/members/">Appoint others first</Link>
                </Notice>
              )}
            </CheckboxGroup>
          );
        }}
      </Loaded>
      {leavers.length > 0 && (
        <CheckboxGroup label="Whose device is stolen?">
          {leavers.map(({ name, account }) => (
            <Checkbox
              key={account}
              label={`Bar ${name} from the handover`}
              description={`Account ${account} can then neither sign it nor hold it up.`}
              isSelected={barred.includes(account)}
              onChange={(isSelected) => {
                setStolen(ticked(stolen, account, isSelected));
              }}
            />
          ))}
        </CheckboxGroup>
      )}
      <Stepper label="Approvals needed" min={FEWEST} max={most} value={threshold} onChange={setWanted} />
      {threshold === accounts.length && (
        <Notice tone="warning" title="One lost device would lose the key">
          If every member is needed, nothing that the committee guards can then be changed, and nobody can
          replace it. Choose more members than approvals.
        </Notice>
      )}
      {!present && policy.fields}
      {accounts.includes(own) && <SeatNotice />}
    </AskDialog>
  );
}
