import { loadThreshold } from '@rainforest/pq-wasm/threshold';
import { present } from '@rainforest/protocol/channel';
import { ignoring } from '@rainforest/protocol/errors';
import { isoTime } from '@rainforest/protocol/iso-time';
import { hex } from '@scure/base';
import { type Dossier, isIn } from './dossier.ts';
import { seatName } from './forming.ts';
import { inPlainWords, tamed } from './plain-words.ts';
import { closedState, openState, stalledBy, standingOf } from './progress.ts';
import { auditRun } from './runs.ts';
import { keyOf, type Sitting } from './sitting.ts';
import type { Person, Proposal } from './types.ts';

/** What is costly to work out, and changes only with the proposal. */
export type Findings = Pick<Proposal, 'roster' | 'misbehaved' | 'file'> & { falseReport: string | undefined };

export const personIn = (names: Record<string, string>, account: string): Person => ({
  account,
  name: tamed(names[account] ?? ''),
});

/** Puts a member's name before a text that starts as a roster names her. */
function withName(names: Record<string, string>, text: string): string {
  const account = Object.keys(names).find((number) => text.startsWith(seatName(number)));
  return account ? `${personIn(names, account).name} ${text}`.trim() : text;
}

async function rosterOf({ roster, proposal, names }: Dossier): Promise<Proposal['roster']> {
  if (roster.length === 0) return null;
  const { fingerprint, t, members } = (await loadThreshold()).readRoster(roster);
  const witnesses = present(proposal.formation).witnesses.length;
  return {
    fingerprint: hex.encode(fingerprint),
    threshold: t,
    names: members.map(({ name }) => withName(names, name)),
    witnesses,
  };
}

/** Nobody's accusation is believed: this device checks each run that was given up, while its attachments last. */
async function cheatsIn(sitting: Sitting, dossier: Dossier): Promise<Proposal['misbehaved']> {
  const cheats = new Map<string, string>();
  for (const signing of dossier.proposal.signings) {
    const givenUp =
      signing.runs.length - (signing.signature.length > 0 || !closedState(sitting, dossier) ? 1 : 0);
    for (let counter = 0; counter < givenUp; counter++) {
      const audit = await auditRun(sitting, dossier, signing, counter).catch(
        ignoring('NOT_FOUND', 'FORBIDDEN', 'DAMAGED'),
      );
      if (audit?.cheat) cheats.set(present(signing.accounts[audit.cheat.member]), audit.cheat.message);
    }
  }
  return [...cheats].map(([account, evidence]) => ({
    ...personIn(dossier.names, account),
    evidence: withName(dossier.names, evidence),
  }));
}

export async function examine(sitting: Sitting, dossier: Dossier): Promise<Findings> {
  const { change, disclosed, proposal, names } = dossier;
  const [roster, misbehaved] = [await rosterOf(dossier), await cheatsIn(sitting, dossier)];
  if (change.case !== 'file' || !disclosed) return { roster, misbehaved, file: null, falseReport: undefined };

  const signing = present(proposal.signings[0]);
  const { threshold, key } = await keyOf(dossier, signing);
  const isReported = signing.signature.length > 0;
  const isSigned = isReported && threshold.verifyRepresented(key.publicKey, signing.mu, signing.signature);
  const reporter = personIn(names, signing.reporter);
  const falseReport =
    isReported && !isSigned
      ? `${reporter.name} (${reporter.account}) reported a signature that does not verify.`
      : undefined;
  return {
    roster,
    falseReport,
    misbehaved: falseReport ? [...misbehaved, { ...reporter, evidence: falseReport }] : misbehaved,
    file: {
      name: tamed(disclosed.text),
      size: disclosed.size,
      sha256: hex.encode(disclosed.sha256),
      publicKey: key.publicKey,
      signature: isSigned ? signing.signature : null,
    },
  };
}

function headingOf({
  id,
  change,
  names,
  proposal,
}: Dossier): Pick<Proposal, 'id' | 'kind' | 'proposer' | 'proposedAt' | 'expiresAt'> {
  return {
    id,
    kind: change.case ?? 'policy',
    proposer: personIn(names, proposal.proposer),
    proposedAt: isoTime(proposal.proposedAt),
    expiresAt: isoTime(proposal.deadline),
  };
}

export function unreadable(sitting: Sitting, dossier: Dossier, problem: string): Proposal {
  const closed = closedState(sitting, dossier);
  const nobody = { approvedBy: [], declinedBy: [], awaiting: [], mayLeaveOut: [], misbehaved: [] };
  const nothing = {
    details: [],
    reason: null,
    roster: null,
    file: null,
    yourTurn: null,
    mayDecline: false,
    approvedElsewhere: false,
    threshold: 0,
  };
  const summary = 'Something that this device cannot show.';
  return {
    ...headingOf(dossier),
    ...nobody,
    ...nothing,
    summary,
    state: closed ?? openState(dossier).state,
    isOpen: !closed,
    problem,
  };
}

export async function viewOf(
  sitting: Sitting,
  dossier: Dossier,
  { falseReport, ...findings }: Findings,
  problem: string | undefined,
): Promise<Proposal> {
  const { proposal, change, names } = dossier;
  const { account } = sitting.actor;
  const people = (accounts: string[]): Person[] => accounts.map((number) => personIn(names, number));
  const [summary, ...details] = inPlainWords(dossier);
  const closed = falseReport ? 'failed' : closedState(sitting, dossier);
  const { state, awaiting } = closed ? { state: closed, awaiting: [] } : openState(dossier);
  const [signing] = proposal.signings;
  const among = (set = 0): Person[] =>
    people(signing?.accounts.filter((_, member) => isIn(set, member)) ?? []);
  const asked = change.case === 'committee' && change.value.policy ? change.value : sitting.committee;
  const suspects = problem && !closed ? Object.keys(names) : awaiting;
  return {
    ...headingOf(dossier),
    summary,
    details,
    state,
    isOpen: !closed,
    reason: falseReport ?? (withName(names, tamed(proposal.reason)) || null),
    threshold: (signing ?? asked)?.threshold ?? 0,
    approvedBy: among(signing && signing.approved & ~signing.declined),
    declinedBy: among(signing?.declined),
    awaiting: people(awaiting),
    ...(closed
      ? { yourTurn: null, mayDecline: false, approvedElsewhere: false }
      : await standingOf(sitting, dossier)),
    mayLeaveOut: people(suspects.filter((absent) => stalledBy(dossier, account, absent).length > 0)),
    problem: closed || !problem ? null : withName(names, problem),
    ...findings,
  };
}
