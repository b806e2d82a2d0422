'use client';

import type { CommitteeInfo, Proposal } from '@rainforest/client';
import { formatAmount, policyInWords } from '@rainforest/client/keyless';
import type { ReactNode } from 'react';
import { formatDate } from '../../session/library/format.ts';
import { UnlessDemo } from '../../shell/unless-demo.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Card, FactList, Hint, Row } from '../../ui/layout.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { useStaffStatus } from '../desk.tsx';
import { PublicKeyButton } from './downloads.tsx';
import { Fingerprint } from './fingerprint.tsx';
import { History } from './history.tsx';
import { Inbox } from './inbox.tsx';
import { MembersDialog } from './members-dialog.tsx';
import { Names } from './names.tsx';
import { HandoverNotice } from './notices.tsx';
import { FileDialog, PolicyDialog, TreasuryDialog } from './proposal-dialogs.tsx';
import { useCommittee, useProposals } from './proposals.ts';
import { Sentences } from './request.tsx';

export function CommitteeScreen(): ReactNode {
  const committee = useCommittee();
  const proposals = useProposals({ isWatched: true });
  return (
    <Loaded query={proposals} label="Taking the steps that are due…">
      {(all) => (
        <>
          {proposals.error && (
            <Notice tone="warning" title="This page is not up to date">
              {proposals.error.message}
            </Notice>
          )}
          <Loaded query={committee} label="Reading the committee…">
            {(seated) => <Business committee={seated} proposals={all} />}
          </Loaded>
        </>
      )}
    </Loaded>
  );
}

function Business({
  committee,
  proposals,
}: {
  committee: CommitteeInfo | null;
  proposals: Proposal[];
}): ReactNode {
  const { account } = useStaffStatus();
  const open = proposals.filter(({ isOpen }) => isOpen);
  const closed = proposals.filter(({ isOpen }) => !isOpen);
  const isMember = committee?.members.some((member) => member.account === account) ?? false;
  return (
    <>
      <HandoverNotice />
      {committee || open.length > 0 ? (
        <Inbox proposals={open} lacksShare={isMember && !committee?.hasShare} />
      ) : (
        <NoCommittee />
      )}
      {closed.length > 0 && <History proposals={closed} />}
      {committee && <Seated committee={committee} isMember={isMember} />}
    </>
  );
}

function NoCommittee(): ReactNode {
  const isLibrarian = useStaffStatus().roles.includes('librarian');
  return (
    <Card
      title="This library has no committee"
      intro="So one stolen laptop is enough to issue money, change prices or appoint staff."
    >
      <p>
        A committee is 2 to 6 librarians, of whom a set number must approve such changes, each on their own
        device. Every member holds a share of one signing key, which never exists in one place. They need not
        be online together, and the daily work of the desk goes on as before.
      </p>
      {isLibrarian ? (
        <UnlessDemo deed="form a committee">
          <Row>
            <DialogButton label="Form a committee" variant="primary">
              {(close) => <MembersDialog onClose={close} />}
            </DialogButton>
          </Row>
        </UnlessDemo>
      ) : (
        <Hint>A librarian can form one.</Hint>
      )}
    </Card>
  );
}

function Seated({ committee, isMember }: { committee: CommitteeInfo; isMember: boolean }): ReactNode {
  const { roles, library } = useStaffStatus();
  const isLibrarian = roles.includes('librarian');
  const { members, threshold, hasShare } = committee;
  return (
    <Card title="The committee">
      <Sentences>{policyInWords(committee.policy, (amount) => formatAmount(amount, library))}</Sentences>
      <FactList
        facts={{
          Members: <Names people={members} />,
          'Approvals needed': `${threshold} of ${members.length}`,
          Since: formatDate(committee.seatedAt),
          'This device': hasShare ? 'Holds your share of the key' : 'Holds no share of the key',
        }}
      />
      {isMember && !hasShare && (
        <Notice tone="warning">
          The library has no copy of your share yet. Open it once on the device on which you took your seat.
          If that is lost, choose “Replace members” here and keep yourself among them.
        </Notice>
      )}
      <div>
        <Hint>Its fingerprint</Hint>
        <Fingerprint hex={committee.fingerprint} />
      </div>
      <Row>
        {isLibrarian && (
          <>
            <DialogButton label="Change the policy">
              {(close) => <PolicyDialog policy={committee.policy} onClose={close} />}
            </DialogButton>
            <DialogButton label="Replace members">
              {(close) => <MembersDialog present={committee} onClose={close} />}
            </DialogButton>
            <DialogButton label="Sign a file">
              {(close) => <FileDialog kind="file" onClose={close} />}
            </DialogButton>
            <DialogButton label="Admit an enclave">
              {(close) => <FileDialog kind="enclave" onClose={close} />}
            </DialogButton>
          </>
        )}
        <PublicKeyButton publicKey={committee.publicKey} />
        {!roles.includes('treasurer') && (
          <DialogButton label="Take over the treasury" variant="quiet">
            {(close) => <TreasuryDialog onClose={close} />}
          </DialogButton>
        )}
      </Row>
    </Card>
  );
}
