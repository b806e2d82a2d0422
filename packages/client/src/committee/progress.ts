// Where a proposal stands, and what it asks of one member.
import { present } from '@rainforest/protocol/channel';
import * as wire from '@rainforest/protocol/messages';
import { hasAnswered, isElsewhere, memberAt, openApproval, type Seat } from './approving.ts';
import { type Dossier, goneFrom, isIn, isPinned, presentRun } from './dossier.ts';
import { KEY_ROUNDS, openSeat, seatOf } from './forming.ts';
import type { Sitting } from './sitting.ts';
import type { ClosedState, OpenState, Proposal } from './types.ts';

const CLOSED: Partial<Record<wire.ProposalState, ClosedState>> = {
  [wire.ProposalState.DONE]: 'done',
  [wire.ProposalState.DECLINED]: 'declined',
  [wire.ProposalState.WITHDRAWN]: 'withdrawn',
  [wire.ProposalState.FAILED]: 'failed',
};

export function closedState({ actor }: Sitting, { proposal }: Dossier): ClosedState | undefined {
  return CLOSED[proposal.state] ?? (actor.enclave.now() > proposal.deadline ? 'expired' : undefined);
}

export const unfinished = ({ proposal }: Dossier): wire.Signing[] =>
  proposal.signings.filter(({ signature }) => signature.length === 0);

function awaitedIn(signing: wire.Signing): string[] {
  const run = presentRun(signing);
  const lacking = (round: 'reveal' | 'response'): wire.Turn[] =>
    run.turns.filter((turn) => turn[round].length === 0);
  const due = [lacking('reveal'), lacking('response'), run.turns].find((turns) => turns.length > 0) ?? [];
  const isDue = (member: number): boolean =>
    isPinned(run)
      ? due.some((turn) => turn.member === member)
      : !isIn(run.excluded | signing.declined, member) && run.turns.every((turn) => turn.member !== member);
  return signing.accounts.filter((_, member) => isDue(member));
}

export function openState(dossier: Dossier): { state: OpenState; awaiting: string[] } {
  const { change, proposal } = dossier;
  const sent = proposal.formation?.sent ?? [];
  const round = Math.min(...sent);
  if (change.case === 'committee' && round <= KEY_ROUNDS) {
    const awaiting = change.value.accounts.filter((_, member) => sent[member] === round);
    return { state: (['joining', 'comparing'] as const)[round] ?? 'making-key', awaiting };
  }
  const signings = unfinished(dossier);
  // A new committee's members have agreed by comparing its fingerprint.
  const isAsking = signings.some(
    (signing) => signing.epoch !== proposal.formation?.epoch && !isPinned(presentRun(signing)),
  );
  return { state: isAsking ? 'approving' : 'signing', awaiting: [...new Set(signings.flatMap(awaitedIn))] };
}

/** The present committee's signing, if she could join its run. */
export function openTo(dossier: Dossier, account: string): wire.Signing | undefined {
  return unfinished(dossier).find(
    (signing) =>
      signing.epoch !== dossier.proposal.formation?.epoch &&
      !isPinned(presentRun(signing)) &&
      awaitedIn(signing).includes(account),
  );
}

/** The signings that the caller could start again without another member. */
export function stalledBy(dossier: Dossier, caller: string, absent: string): wire.Signing[] {
  return unfinished(dossier).filter((signing) => {
    const [member, run] = [signing.accounts.indexOf(caller), presentRun(signing)];
    const others = signing.accounts.filter(
      (account, other) => account !== absent && !isIn(goneFrom(signing), other),
    );
    // A signer who seems done may have named a message that she never sent. A run that excludes someone may be
    // waiting for the only other who could complete it.
    const isInTheWay = isPinned(run)
      ? run.turns.some((turn) => signing.accounts[turn.member] === absent)
      : run.excluded !== signing.barred && awaitedIn(signing).includes(absent);
    const mayRestart =
      member >= 0 && caller !== absent && !isIn(signing.restarted | goneFrom(signing), member);
    return mayRestart && isInTheWay && others.length >= signing.threshold;
  });
}

/** The signings that wait for another device of hers, and that she can start again on this one. */
export async function strandedIn(sitting: Sitting, dossier: Dossier): Promise<Seat[]> {
  const { account } = sitting.actor;
  const stranded: Seat[] = [];
  for (const signing of unfinished(dossier)) {
    const seat = { sitting, dossier, signing };
    const isAwaited = isPinned(presentRun(signing)) && awaitedIn(signing).includes(account);
    if (!isAwaited || isIn(signing.restarted, memberAt(seat))) continue;
    if (isElsewhere(seat, await openApproval(seat))) stranded.push(seat);
  }
  return stranded;
}

export async function standingOf(
  sitting: Sitting,
  dossier: Dossier,
): Promise<Pick<Proposal, 'yourTurn' | 'mayDecline' | 'approvedElsewhere'>> {
  const { account } = sitting.actor;
  const { state, awaiting } = openState(dossier);
  const isNamed = seatOf(dossier, account) >= 0;
  const held = isNamed ? (await openSeat(sitting, dossier)).held : undefined;
  if (state === 'joining' || state === 'comparing') {
    const turn = state === 'joining' ? 'join' : held?.kind === 'enrolment' ? 'compare' : null;
    return {
      yourTurn: awaiting.includes(account) ? turn : null,
      mayDecline: isNamed,
      approvedElsewhere: false,
    };
  }
  const [signing] = dossier.proposal.signings;
  const member = signing?.accounts.indexOf(account) ?? -1;
  const approvedElsewhere = (await strandedIn(sitting, dossier)).length > 0;
  // A seat shows that she has compared the fingerprint.
  const approving = dossier.change.case === 'committee' && !held ? 'compare' : 'approve';
  if (member < 0)
    return { yourTurn: approvedElsewhere ? approving : null, mayDecline: isNamed, approvedElsewhere };
  const seat = { sitting, dossier, signing: present(signing) };
  const approval = await openApproval(seat);
  const isAsked = !approval.held && !held && openTo(dossier, account) !== undefined;
  const isFinal = seat.signing.signature.length > 0 || isIn(goneFrom(seat.signing), member);
  return {
    yourTurn: isAsked || approvedElsewhere ? approving : null,
    mayDecline: isNamed || (!isFinal && !hasAnswered(seat, approval)),
    approvedElsewhere,
  };
}
