// One member's part in a signature. Every step stores its record, and only then sends.
import {
  approvalProgress,
  type Attempt,
  closeApproval,
  handoverMessage,
  loadThreshold,
  type Proposal,
} from '@rainforest/pq-wasm/threshold';
import { hex } from '@scure/base';
import { actions, present } from '../actions/enclave.ts';
import { ignoring, RainforestError } from '../errors.ts';
import type * as wire from '../gen/rainforest/library/v1/committee_pb.ts';
import { fetchFile } from './disclosure.ts';
import { type Dossier, goneFrom, isIn, isPinned, presentRun, readDossier } from './dossier.ts';
import { catchUp } from './forming.ts';
import { inPlainWords } from './plain-words.ts';
import { auditRun } from './runs.ts';
import type { Slot } from './safe.ts';
import { fetchReceipt, keyRecordOf, type Sitting } from './sitting.ts';

/** One member at one of a proposal's signings. */
export interface Seat {
  sitting: Sitting;
  dossier: Dossier;
  signing: wire.Signing;
}

const memberAt = ({ sitting, signing }: Seat): number => signing.accounts.indexOf(sitting.actor.account);
const counterOf = ({ signing }: Seat): number => signing.runs.length - 1;
const runName = (seat: Seat) => ({
  id: seat.dossier.proposal.id,
  epoch: seat.signing.epoch,
  counter: counterOf(seat),
});

export const openApproval = ({ sitting, dossier, signing }: Seat): Promise<Slot> =>
  sitting.safe.open({ of: 'approval', id: dossier.id, epoch: signing.epoch });

/** Her share of the present committee's key. If it was seated while she was away, this finishes the key first. */
export async function presentShare(sitting: Sitting): Promise<Uint8Array | undefined> {
  const { actor, history, committee, safe } = sitting;
  if (!committee) return undefined;
  let seat = await safe.open({ of: 'seat', id: hex.encode(committee.formation), epoch: committee.epoch });
  if (seat.held?.kind === 'ceremony')
    seat = await catchUp(sitting, await readDossier(actor, history, committee.formation));
  return seat.held?.kind === 'share' ? seat.held.record : undefined;
}

async function shareFor({ sitting, dossier, signing }: Seat): Promise<Uint8Array> {
  const isNew = signing.epoch === dossier.proposal.formation?.epoch;
  const held = isNew ? (await catchUp(sitting, dossier)).held : undefined;
  const share = isNew ? held?.kind === 'share' && held.record : await presentShare(sitting);
  if (share) return share;
  throw new RainforestError(
    'FORBIDDEN',
    'Your share of the committee’s key is not on this device. Use the one on which you joined.',
  );
}

/** What she signs. This device makes it from what it shows her, and takes no hash from anyone. */
async function messageFor(
  { sitting, dossier, signing }: Seat,
  share: Uint8Array,
): Promise<Omit<Proposal, 'deadline'>> {
  const { change, disclosed, proposal, rounds } = dossier;
  // It throws for what cannot be shown.
  inPlainWords(dossier);
  if (change.case === 'committee') {
    const threshold = await loadThreshold();
    const [k1 = [], k2 = [], k3 = [], k4 = []] = rounds.map(({ broadcasts }) => broadcasts);
    const next = threshold.replayKey(threshold.readRoster(dossier.roster), 0, { k1, k2, k3, k4 });
    const [outgoing] = proposal.signings.length > 1 ? dossier.keys : [];
    const isOutgoing = signing.epoch < next.roster.epoch;
    const former = isOutgoing
      ? threshold.keyOfShare(share)
      : outgoing && threshold.readKey(outgoing.key, outgoing.id);
    return { purpose: 'handover', message: handoverMessage(former, next, Number(proposal.deadline)) };
  }
  if (!change.case || (['deposit', 'gifts', 'file'].includes(change.case) && !disclosed)) {
    throw new RainforestError(
      'DAMAGED',
      'This device cannot check what the proposal asks, so it does not approve it.',
    );
  }
  if (change.case === 'file')
    return { purpose: 'file', message: await fetchFile(sitting.attachments, present(disclosed)) };
  return { purpose: 'action', message: dossier.action };
}

function attemptAt(seat: Seat): Attempt {
  const { accounts } = seat.signing;
  const { excluded } = presentRun(seat.signing);
  return {
    counter: counterOf(seat),
    excluded: [...accounts.keys()].filter((member) => isIn(excluded, member)),
  };
}

/** Records her consent, unless it is there. `stepSigning` sends it. */
export async function consent(seat: Seat): Promise<void> {
  const slot = await openApproval(seat);
  if (slot.held) return;
  const share = await shareFor(seat);
  const request = {
    ...(await messageFor(seat, share)),
    ...attemptAt(seat),
    deadline: Number(seat.dossier.proposal.deadline),
  };
  const { record } = (await loadThreshold()).approve(
    { share, now: seat.sitting.actor.enclave.now() },
    request,
  );
  await slot.replace('approval', record);
}

/** Erases her masks, so that this device never answers. It is too late once it has. */
export async function withhold(seat: Seat): Promise<void> {
  const slot = await openApproval(seat);
  if (!slot.held) return;
  if (approvalProgress(slot.held.record).hasAnswered) {
    throw new RainforestError(
      'CONFLICT',
      'This device has signed already, and a signature cannot be taken back.',
    );
  }
  await slot.replace('approval', closeApproval(slot.held.record).record);
}

export async function restart(seat: Seat, excluded: number): Promise<void> {
  await seat.sitting.actor.enclave.write(actions.restartSigning, { run: runName(seat), excluded });
}

/** The ledger may refuse, as when too few would be left. The cheat is named all the same. */
async function leaveOutCheat(
  seat: Seat,
  { member, message }: { member: number; message: string },
): Promise<void> {
  const { accounts, threshold } = seat.signing;
  const without = presentRun(seat.signing).excluded | (1 << member);
  const left = accounts.filter((_, other) => !isIn(without | goneFrom(seat.signing), other)).length;
  await restart(seat, left >= threshold ? without : 1 << member).catch((cause: unknown) => {
    if (!(cause instanceof RainforestError) || cause.code === 'CONFLICT') throw cause;
    throw new RainforestError('DAMAGED', `${message} ${cause.message}`, { cause });
  });
}

async function finish({ sitting, dossier, signing }: Seat, signature: Uint8Array): Promise<void> {
  await sitting.actor.enclave.write(actions.finishProposal, {
    id: dossier.proposal.id,
    epoch: signing.epoch,
    signature,
  });
}

/** Whoever restarted a run that she had answered may have thrown a signature away, or cheated in it. Returns whether she acted on that. */
async function settleLastRun(seat: Seat, record: Uint8Array): Promise<boolean> {
  const { sitting, dossier, signing } = seat;
  const { counter, phase } = approvalProgress(record);
  if (phase !== 'responded' || counter >= counterOf(seat)) return false;
  const audit = await auditRun(sitting, dossier, signing, counter).catch(ignoring('NOT_FOUND'));
  if (audit?.signature) await finish(seat, audit.signature);
  else if (
    audit?.cheat &&
    !isIn(presentRun(signing).excluded, audit.cheat.member) &&
    !isIn(signing.restarted, memberAt(seat))
  ) {
    await leaveOutCheat(seat, audit.cheat);
  } else return false;
  return true;
}

/** Takes her next step, if one is due. Returns whether it changed the ledger. */
export async function stepSigning(seat: Seat): Promise<boolean> {
  const { sitting, dossier, signing } = seat;
  const { enclave } = sitting.actor;
  const [member, run, slot] = [memberAt(seat), presentRun(signing), await openApproval(seat)];
  const turn = run.turns.find((other) => other.member === member);
  const isOut = isIn(run.excluded | signing.declined, member) || (isPinned(run) && !turn);
  if (!slot.held || signing.signature.length > 0) return false;
  if (await settleLastRun(seat, slot.held.record)) return true;
  if (isOut) return false;

  const [threshold, share] = await Promise.all([loadThreshold(), shareFor(seat)]);
  const held = () => ({ share, record: present(slot.held).record, now: enclave.now() });
  const send = async (
    round: number,
    step: { record: Uint8Array; send: Uint8Array[] },
    isDue = true,
  ): Promise<boolean> => {
    await slot.replace('approval', step.record);
    const [envelope] = step.send;
    if (!envelope || !isDue) return false;
    const message = round === 1 ? envelope : await sitting.attachments.put(envelope);
    await enclave.write(actions.sendSigningRound, { run: runName(seat), round, message });
    return true;
  };
  const reveal = async (isDue: boolean): Promise<boolean> => {
    const receipt = await fetchReceipt(sitting, keyRecordOf(dossier, signing).witnesses, run.id);
    return send(
      2,
      threshold.reveal(
        held(),
        run.turns.map(({ commitment }) => commitment),
        receipt,
      ),
      isDue,
    );
  };

  if (!turn) return send(1, threshold.rejoin(held(), attemptAt(seat)));
  if (!isPinned(run)) return false;
  if (approvalProgress(slot.held.record).counter !== counterOf(seat)) {
    throw new RainforestError(
      'FORBIDDEN',
      'Another copy of this profile joined this run. Go on there, or have the run restarted.',
    );
  }
  if (turn.reveal.length === 0) return reveal(true);
  const isMissing = (round: 'reveal' | 'response'): boolean =>
    run.turns.some((other) => other[round].length === 0);
  const hasResponded = turn.response.length > 0;
  if (isMissing(hasResponded ? 'response' : 'reveal')) return false;

  const { posts, signature, cheat } = await auditRun(sitting, dossier, signing, counterOf(seat));
  if (cheat) await leaveOutCheat(seat, cheat);
  else if (signature) await finish(seat, signature);
  else if (hasResponded) await restart(seat, run.excluded);
  else {
    // A copy that was restored may be a step behind the ledger. The pin holds it to the same line-up.
    if (approvalProgress(slot.held.record).phase === 'committed') await reveal(false);
    return send(
      3,
      threshold.respond(
        held(),
        posts.map(({ s2 }) => present(s2)),
      ),
    );
  }
  return true;
}
