import {
  type CommitteeInfo,
  type Denomination,
  formatAmount,
  type Person,
  type Proposal,
} from '@rainforest/client';
import { policyInWords } from '@rainforest/client/keyless';
import type { Context } from './context.ts';
import { base64, day } from './output.ts';

const STATES: Record<Proposal['state'], string> = {
  joining: 'Members are taking their seats.',
  comparing: 'Members are comparing the fingerprint.',
  'making-key': 'The key is being made.',
  approving: 'It awaits approval.',
  signing: 'It is approved, and is being signed.',
  done: 'Done.',
  declined: 'Declined.',
  withdrawn: 'Withdrawn.',
  expired: 'Expired.',
  failed: 'Failed.',
};

const named = (people: Person[]): string =>
  people.map(({ name, account }) => `${name} (${account})`).join(', ');
const inGroups = (fingerprint: string): string => fingerprint.replace(/(.{4})(?!$)/g, '$1 ');
const when = (condition: unknown, line: string): string[] => (condition ? [line] : []);

export function asJson({ file, ...proposal }: Proposal): object {
  return {
    ...proposal,
    file: file && {
      ...file,
      publicKey: base64(file.publicKey),
      signature: file.signature && base64(file.signature),
    },
  };
}

export function proposalLines(proposal: Proposal): string[] {
  const { state, reason, roster, approvedBy, declinedBy, awaiting, yourTurn, problem, isOpen } = proposal;
  const id = proposal.id.slice(0, 8);
  const approve = `rainforest committee approve ${id}`;
  const turns = {
    join: `To take your seat on this device: ${approve}`,
    compare: `Compare the fingerprint with every member, in person or by voice. Then: ${approve} --fingerprint "…"`,
    approve: `To approve: ${approve}`,
  };
  const lines = [
    ...proposal.details,
    `Asked by ${named([proposal.proposer])} on ${day(proposal.proposedAt)}.`,
    `${STATES[state]} ${reason ?? ''}`.trim(),
    ...(roster && isOpen
      ? [
          `Roster: any ${roster.threshold} of ${roster.names.join(', ')}`,
          `Fingerprint: ${inGroups(roster.fingerprint)}`,
        ]
      : []),
    ...when(approvedBy.length, `Approved by ${named(approvedBy)}.`),
    ...when(declinedBy.length, `Declined by ${named(declinedBy)}.`),
    ...when(
      awaiting.length,
      `Awaiting ${state === 'approving' ? 'any of ' : ''}${named(awaiting)}, until ${day(proposal.expiresAt)}.`,
    ),
    ...proposal.misbehaved.map(({ evidence }) => `Misbehaviour: ${evidence}`),
    ...when(problem, `This device cannot go on: ${problem ?? ''}`),
    ...when(
      proposal.approvedElsewhere,
      'You approved it on another device. Go on there, or approve it again here.',
    ),
    ...(yourTurn ? [turns[yourTurn]] : []),
  ];
  return [`${id}  ${proposal.summary}`, ...lines.map((line) => `          ${line}`)];
}

export function printProposal(context: Context, proposal: Proposal): void {
  context.print(asJson(proposal), proposalLines(proposal));
}

export function committeeLines(
  { threshold, members, policy, fingerprint, seatedAt, hasShare }: CommitteeInfo,
  library: Denomination,
): string[] {
  return [
    `Any ${threshold} of ${named(members)}, since ${day(seatedAt)}.`,
    ...policyInWords(policy, (amount) => formatAmount(amount, library)),
    `Fingerprint: ${inGroups(fingerprint)}`,
    `This profile holds ${hasShare ? 'a' : 'no'} share of the key.`,
  ];
}
