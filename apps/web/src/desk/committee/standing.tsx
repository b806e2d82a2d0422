import type { Person, Proposal } from '@rainforest/client';
import type { ReactNode } from 'react';
import { formatDate, formatTime } from '../../session/library/format.ts';
import { Badge, FactList } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Names } from './names.tsx';

const STATES: Record<Proposal['state'], string> = {
  joining: 'Taking seats',
  comparing: 'Comparing the fingerprint',
  'making-key': 'Making the key',
  approving: 'Awaiting approval',
  signing: 'Being signed',
  done: 'Done',
  declined: 'Declined',
  withdrawn: 'Withdrawn',
  expired: 'Expired',
  failed: 'Failed',
};

export function StateBadge({ state }: Pick<Proposal, 'state'>): ReactNode {
  return <Badge tone={state === 'done' ? 'good' : 'plain'}>{STATES[state]}</Badge>;
}

const moment = (time: string): string => `${formatDate(time)}, ${formatTime(time)}`;
const named = (people: Person[]): ReactNode => (people.length > 0 ? <Names people={people} /> : null);

/** Who asked, who has answered and who has not, and what went wrong. */
export function Standing({ proposal }: { proposal: Proposal }): ReactNode {
  const { state, isOpen, reason, misbehaved, problem, awaiting } = proposal;
  return (
    <>
      <FactList
        facts={{
          'Asked by': named([proposal.proposer]),
          'Asked on': moment(proposal.proposedAt),
          'Open until': isOpen ? moment(proposal.expiresAt) : null,
          'Approvals needed': state === 'approving' ? proposal.threshold : null,
          'Approved by': named(proposal.approvedBy),
          'Declined by': named(proposal.declinedBy),
          [state === 'approving' && awaiting.length > 1 ? 'Awaiting any of' : 'Awaiting']: named(awaiting),
        }}
      />
      {reason && <Notice tone="warning">{reason}</Notice>}
      {misbehaved.map(({ account, evidence }) => (
        <Notice key={account + evidence} tone="danger" title="A member’s device broke the rules">
          {evidence} This device has checked that for itself. Find out why, and consider replacing that
          member.
        </Notice>
      ))}
      {problem && (
        <Notice tone="warning" title="This device cannot go on">
          {problem}
        </Notice>
      )}
    </>
  );
}
