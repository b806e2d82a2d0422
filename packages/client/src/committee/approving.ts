// One member's consent to a signature: what she signs, with which share, and the record of it.
import {
  approvalProgress,
  type Attempt,
  closeApproval,
  handoverMessage,
  loadThreshold,
  type Proposal,
} from '@rainforest/pq-wasm/threshold';
import { sameBytes } from '@rainforest/protocol/bytes';
import { present } from '@rainforest/protocol/channel';
import { RainforestError } from '@rainforest/protocol/errors';
import type * as wire from '@rainforest/protocol/messages';
import { hex } from '@scure/base';
import { fetchFile } from './disclosure.ts';
import { type Dossier, isIn, presentRun, readDossier } from './dossier.ts';
import { catchUp } from './forming.ts';
import { inPlainWords } from './plain-words.ts';
import type { Place, Slot } from './safe.ts';
import type { Sitting } from './sitting.ts';

/** One member at one of a proposal's signings. */
export interface Seat {
  sitting: Sitting;
  dossier: Dossier;
  signing: wire.Signing;
}

export const counterOf = ({ signing }: Seat): number => signing.runs.length - 1;

/** Her number in the signing, or -1. */
export const memberAt = ({ sitting, signing }: Seat): number =>
  signing.accounts.indexOf(sitting.actor.account);

export const turnIn = (run: wire.Run, seat: Seat): wire.Turn | undefined =>
  run.turns.find(({ member }) => member === memberAt(seat));

export const openApproval = ({ sitting, dossier, signing }: Seat): Promise<Slot> =>
  sitting.safe.open({ of: 'approval', id: dossier.id, epoch: signing.epoch });

/** Whether her turn in the present run is another device's, which alone has its masks. */
export function isElsewhere(seat: Seat, { held }: Slot): boolean {
  const turn = turnIn(presentRun(seat.signing), seat);
  if (!turn) return false;
  const [commitment] = held ? approvalProgress(held.record).sent : [];
  return !commitment || !sameBytes(commitment, turn.commitment);
}

/** Whether a response of hers may exist, from this device or another. */
export function hasAnswered(seat: Seat, { held }: Slot): boolean {
  if (seat.signing.runs.some((run) => turnIn(run, seat)?.response.length)) return true;
  return held !== undefined && approvalProgress(held.record).hasAnswered;
}

export const presentSeat = ({ formation, epoch }: wire.Committee): Place => ({
  of: 'seat',
  id: hex.encode(formation),
  epoch,
});

/** Her share of the present committee's key. If it was seated while she was away, this finishes the key first. */
export async function presentShare(sitting: Sitting): Promise<Uint8Array | undefined> {
  const { actor, history, committee, safe } = sitting;
  if (!committee) return undefined;
  let seat = await safe.open(presentSeat(committee));
  if (seat.held?.kind === 'ceremony')
    seat = await catchUp(sitting, await readDossier(actor, history, committee.formation));
  return seat.held?.kind === 'share' ? seat.held.record : undefined;
}

export async function shareFor({ sitting, dossier, signing }: Seat): Promise<Uint8Array> {
  const isNew = signing.epoch === dossier.proposal.formation?.epoch;
  const held = isNew ? (await catchUp(sitting, dossier)).held : undefined;
  const share = isNew ? held?.kind === 'share' && held.record : await presentShare(sitting);
  if (share) return share;
  throw new RainforestError(
    'FORBIDDEN',
    'Your share of the committee’s key is not on this device, and the library has no copy yet. Open the library once on the device on which you joined.',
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

export function attemptAt(seat: Seat): Attempt {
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
  if (hasAnswered(seat, slot))
    throw new RainforestError('CONFLICT', 'You have signed already, and a signature cannot be taken back.');
  if (slot.held) await slot.replace('approval', closeApproval(slot.held.record).record);
}
