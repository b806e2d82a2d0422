import type { Proposal } from '@rainforest/client';
import type { ReactNode } from 'react';
import type { Keyring } from '../../session/keys/keyring.ts';
import { Hint } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Roster } from './fingerprint.tsx';
import { Names } from './names.tsx';

/** Something that she can decide about a proposal, as she saw it. */
export interface Decision {
  label: string;
  /** What her turn asks of her. */
  isHerTurn?: boolean;
  title: string;
  confirm: string;
  isDangerous?: boolean;
  explanation: ReactNode;
  act: (committee: Keyring['committee']) => Promise<Proposal>;
}

export function SeatNotice(): ReactNode {
  return (
    <Notice title="Stay with this device until the key is made">
      After that the library keeps an encrypted copy of your share, and your recovery phrase brings it to any
      device. So guard the phrase as you would the share.
    </Notice>
  );
}

function turnAt({ id, yourTurn, roster }: Proposal): Decision | null {
  if (yourTurn === 'join') {
    return {
      label: 'Take my seat',
      title: 'Take your seat?',
      confirm: 'Take it on this device',
      explanation: <SeatNotice />,
      act: (committee) => committee.approve(id),
    };
  }
  if (yourTurn === 'compare' && roster) {
    return {
      label: 'The fingerprint matches',
      title: 'Does everyone see the same?',
      confirm: 'Yes, it matches',
      explanation: (
        <>
          <Roster roster={roster} />
          <Hint>
            Go on only if you heard all 64 digits from every one of them. That is your approval of this
            committee.
          </Hint>
        </>
      ),
      act: (committee) => committee.approve(id, { fingerprint: roster.fingerprint }),
    };
  }
  return (
    yourTurn && {
      label: 'Approve',
      title: 'Approve this?',
      confirm: 'Approve it',
      explanation: <Hint>You can take it back only until this device has signed, which may be at once.</Hint>,
      act: (committee) => committee.approve(id),
    }
  );
}

/** What is open to the member with this account. */
export function decisionsAt(proposal: Proposal, account: string): Decision[] {
  const { id, mayLeaveOut: absent } = proposal;
  const turn = turnAt(proposal);
  const decisions: (Decision | false | null)[] = [
    turn && { ...turn, isHerTurn: true },
    proposal.mayDecline && {
      label: 'Decline',
      title: 'Decline this?',
      confirm: 'Decline it',
      isDangerous: true,
      explanation: (
        <Hint>
          You cannot approve it afterwards.{' '}
          {proposal.kind === 'committee' && 'If it names you as a member, it ends for everyone.'}
        </Hint>
      ),
      act: (committee) => committee.decline(id),
    },
    ...absent.map((member): Decision => ({
      label: `Go on without ${member.name}`,
      title: 'Go on without a signer?',
      confirm: 'Start the signature again',
      explanation: (
        <Hint>
          The signature starts again without <Names people={[member]} />, so another member must approve. You
          can do this once for each proposal.
        </Hint>
      ),
      act: (committee) => committee.goOnWithout(id, [member.account]),
    })),
    proposal.proposer.account === account && {
      label: 'Withdraw',
      title: 'Withdraw your proposal?',
      confirm: 'Withdraw it',
      isDangerous: true,
      explanation: <Hint>The approvals that it has are lost.</Hint>,
      act: (committee) => committee.withdraw(id),
    },
  ];
  return decisions.filter((decision) => decision !== false && decision !== null);
}
